//! The user's language and paper, by the rules that POSIX and gettext give for the environment.

use crate::Lang;
use crate::render::Paper;

/// The countries whose printers hold Letter paper, after Unicode's CLDR.
const LETTER_COUNTRIES: &[&str] =
    &["BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"];

pub(super) fn lang() -> Lang {
    lang_in(&variable)
}

pub(super) fn paper() -> Paper {
    paper_in(&variable)
}

type Environment<'a> = &'a dyn Fn(&str) -> Option<String>;

fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

/// The locale for one category. Windows, and macOS outside a terminal, keep theirs elsewhere.
fn locale(environment: Environment<'_>, category: &str) -> String {
    let of_system = || sys_locale::get_locale().filter(|_| cfg!(any(windows, target_os = "macos")));
    let named = ["LC_ALL", category, "LANG"].into_iter().find_map(environment);
    named.or_else(of_system).unwrap_or_default()
}

/// `LANGUAGE` lists languages by preference, and counts for nothing in the C locale.
fn lang_in(environment: Environment<'_>) -> Lang {
    let locale = locale(environment, "LC_MESSAGES");
    let list = environment("LANGUAGE").filter(|_| !["C", "POSIX"].contains(&locale.as_str()));
    let wanted = list.iter().flat_map(|list| list.split(':'));
    wanted.chain([locale.as_str()]).find_map(Lang::from_locale).unwrap_or_default()
}

fn paper_in(environment: Environment<'_>) -> Paper {
    let locale = locale(environment, "LC_PAPER");
    let mut parts = locale.split(['-', '_', '.', '@']).skip(1);
    if parts.any(|part| LETTER_COUNTRIES.contains(&part)) { Paper::Letter } else { Paper::A4 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_choice_follows_its_own_variables() {
        for (settings, lang, paper) in [
            ("LANG=en_US.UTF-8", Lang::English, Paper::Letter),
            ("LANG=en_US.UTF-8 LANGUAGE=de:it", Lang::Italian, Paper::Letter),
            ("LANG=it_IT.UTF-8 LANGUAGE=en_US", Lang::English, Paper::A4),
            ("LANG=it_IT.UTF-8 LANGUAGE=de", Lang::Italian, Paper::A4),
            ("LANG=en_US LC_PAPER=it_CH", Lang::English, Paper::A4),
            ("LANG=it_IT LC_PAPER=it_IT LC_ALL=en_CA", Lang::English, Paper::Letter),
            ("LANG=it_IT LANGUAGE=it LC_ALL=C", Lang::English, Paper::A4),
        ] {
            let environment = |name: &str| {
                let mut pairs = settings.split(' ').filter_map(|pair| pair.split_once('='));
                pairs.find(|pair| pair.0 == name).map(|pair| pair.1.to_owned())
            };
            assert_eq!(
                (lang_in(&environment), paper_in(&environment)),
                (lang, paper),
                "{settings}"
            );
        }
    }
}
