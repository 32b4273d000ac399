//! What follows from one sum.

use super::sets::Sets;
use super::{Equation, cage_like};
use crate::board::{Candidate, Digit, DigitSet, Position};
use crate::logic::argument::Argument;
use crate::logic::argument::phrase::{about, the};
use crate::logic::argument::sums::{amount, listed, totals};
use crate::logic::catalogue::Form;
use crate::logic::find::{Flow, Found, GO_ON, Study};
use crate::logic::proof::unit::{open, spread};
use crate::logic::{Claim, Proof, Step, Technique};
use crate::wording::{Arg, Message, naming};

/// More sets than this are not spelt out.
pub const MOST_LISTED: usize = 6;

/// The last empty cell of a cage takes what is missing from its sum.
pub fn remainder(study: &Study<'_>, technique: Technique, found: Found<'_>) -> Flow {
    for equation in study.cage_sums().iter().filter(|equation| equation.cells().len() == 1) {
        step(study.position, technique, equation).map_or(GO_ON, &mut *found)?;
    }
    GO_ON
}

/// A cage holds one of the sets of digits that make its sum, so a candidate that has no part in
/// any of them is false. The fewest sets come first.
pub fn sets(study: &Study<'_>, technique: Technique, form: Form, found: Found<'_>) -> Flow {
    let position = study.position;
    let form_of = |equation: &Equation| {
        let count = equation.cells().len();
        // What the sum allows at a glance, before any candidate is looked at.
        let plain =
            Sets::from_cells(&[position.rules().digits(); 9][..count]) & equation.sets_by_total();
        let is_plain =
            equation.fit(position).unused.iter().all(|c| !plain.union().contains(c.digit));
        match count {
            _ if is_plain && plain.len() == 1 => Form::Direct,
            _ if is_plain || count == 2 => Form::Usual,
            3 => Form::ThreeCells,
            _ => Form::AnySize,
        }
    };
    let useful = cage_like(study, Form::Usual).filter(|cage| !cage.fit(position).unused.is_empty());
    let mut cages: Vec<&Equation> = useful.filter(|cage| form_of(cage) == form).collect();
    cages.sort_by_key(|cage| cage.fit(position).sets.len());
    let mut steps = cages.into_iter().filter_map(|cage| step(position, technique, cage));
    steps.try_for_each(|step| found(step.in_form(form)))
}

/// The same, or the last cell's digit, for a sum that the rule of 45 gives.
pub fn rule_of_45(study: &Study<'_>, technique: Technique, form: Form, found: Found<'_>) -> Flow {
    let position = study.position;
    let sums =
        study.derived_sums().iter().filter(|sum| kind_of(position, sum) == (technique, form));
    let mut steps = sums.filter_map(|sum| step(position, technique, sum));
    steps.try_for_each(|step| found(step.in_form(form)))
}

fn kind_of(position: &Position, equation: &Equation) -> (Technique, Form) {
    use Technique::{Innie, Innies, InniesAndOuties, Outie, Outies, SplitCage};
    let ([innies, outies], count) = (equation.sides, equation.cells().len());
    let by_houses = if equation.sum.plus.len() == 1 { Form::Usual } else { Form::SeveralHouses };
    let by_cells = match count {
        ..=2 => Form::Usual,
        3 => Form::ThreeCells,
        _ => Form::AnySize,
    };
    let is_split = position.common_houses(equation.cells()).any(|house| house.is_cage());
    match (innies.is_empty(), outies.is_empty(), count) {
        (false, false, 2) => (InniesAndOuties, Form::Usual),
        (false, false, _) => (InniesAndOuties, Form::AnySize),
        (false, true, 1) => (Innie, by_houses),
        (true, _, 1) => (Outie, by_houses),
        _ if is_split => (SplitCage, Form::Usual),
        (false, true, _) => (Innies, by_cells),
        (true, ..) => (Outies, by_cells),
    }
}

/// The step that places the digit of an equation's last cell, or removes what it cannot use.
fn step(position: &Position, technique: Technique, equation: &Equation) -> Option<Step> {
    let fit = equation.fit(position);
    let last = equation.cells().single().zip(fit.sets.union().single());
    let (claim, reason) = match last {
        Some((cell, digit)) => {
            (Claim::OneOf(vec![Candidate::new(cell, digit)]), last_cell(equation))
        }
        None if fit.unused.is_empty() => return None,
        None => {
            let reason = what_fits(position, equation, fit.sets, &fit.unused);
            (Claim::NoneOf(fit.unused.clone()), reason.with("statement", equation.statement()))
        }
    };
    let mut proof = Proof::default();
    equation.infer(&mut proof, claim, Vec::new());
    Some(Step::argued(position, technique, Argument::new(proof, equation.marks(position), reason)))
}

fn last_cell(equation: &Equation) -> Message {
    let is_only_cell = equation.sum.cells() == equation.sides;
    match equation.sum.cage() {
        Some(cage) if is_only_cell => naming("step-cage-of-one", cage),
        Some(cage) => {
            let written = i32::from(cage.total()) - equation.total;
            naming("step-cage-last", cage).with("written", Arg::Number(written.into()))
        }
        None if is_only_cell => Message::new("step-area-one").with("totals", totals(&equation.sum)),
        None => {
            let ([added, taken], all) = (equation.sum.totals(), equation.sum.cells());
            let written = [0, 1].map(|side| all[side] - equation.sides[side]);
            Message::new("step-area-last")
                .with("totals", totals(&equation.sum))
                .with("amount", amount(all, added - taken))
                .with("written", amount(written, added - taken - equation.total))
        }
    }
}

/// The sentence that says how `sets` rule out the `unused` candidates. It lacks its `statement`.
pub fn what_fits(
    position: &Position,
    equation: &Equation,
    sets: Sets,
    unused: &[Candidate],
) -> Message {
    let key = match sets.len() {
        0 => "step-fit-none",
        _ if !equation.is_cage_like() => "step-fit-ways",
        count if count > MOST_LISTED => "step-fit-ways",
        _ if unused.iter().any(|c| sets.union().contains(c.digit)) => "step-fit-arranged",
        _ => "step-fit-sets",
    };
    let message = Message::new(key).with("sets", listed(sets.iter().take(MOST_LISTED)));
    // One candidate is worked through: if there is one, that which the sets alone do not explain.
    let example = unused.iter().find(|c| sets.union().contains(c.digit)).or(unused.first());
    example.into_iter().fold(message, |message, &tried| {
        message.with("example", why_not(position, equation, tried).with("count", unused.len()))
    })
}

/// What the other cells would have to make beside `tried`, and why they cannot.
fn why_not(position: &Position, equation: &Equation, tried: Candidate) -> Message {
    let sign = |cell| if equation.sides[0].contains(cell) { 1 } else { -1 };
    let rest = equation.total - sign(tried.cell) * i32::from(tried.digit.get());
    let last = equation.cells().without(tried.cell).single();
    let needed = last.map(|cell| {
        let digit = u8::try_from(sign(cell) * rest).ok().and_then(Digit::new);
        digit
            .filter(|&it| position.rules().digits().contains(it))
            .map(|it| Candidate::new(cell, it))
    });
    let obstacle = match needed {
        Some(None) => "no-digit",
        Some(Some(other)) if position.rules().forbid(tried, other) => "twice",
        Some(Some(other)) if !position.has(other) => "gone",
        _ => "other",
    };
    about("step-fit-example", tried)
        .with("rest", amount(equation.sides.map(|side| side.without(tried.cell)), rest))
        .with("obstacle", obstacle)
}

/// A digit that is in every set of a cage is somewhere in the cage. A cell that sees all its
/// places there cannot hold it.
pub fn sure_digit(study: &Study<'_>, technique: Technique, form: Form, found: Found<'_>) -> Flow {
    let position = study.position;
    for equation in cage_like(study, form) {
        let sets = equation.fit(position).sets;
        let places = |digit| position.places(digit) & equation.cells();
        let targets = |digit| position.places(digit) & position.common_peers(places(digit));
        let digits: DigitSet = sets.common().iter().filter(|&d| !targets(d).is_empty()).collect();
        let Some(first) = digits.first() else { continue };
        let mut proof = Proof::default();
        for digit in digits {
            let held = Claim::OneOf(spread(places(digit), digit).collect());
            let held = equation.infer(&mut proof, held, Vec::new());
            proof.clash(spread(targets(digit), digit).collect(), vec![held]);
        }
        let key = if sets.len() > MOST_LISTED { "step-sure-digit-many" } else { "step-sure-digit" };
        let reason = Message::new(key)
            .with("statement", equation.statement())
            .with("sets", listed(sets.iter()))
            .with("digits", if digits.len() == 1 { Arg::from(the(first)) } else { digits.into() })
            .with("count", digits.len());
        let mut marks = equation.marks(position);
        marks.candidates = open(position, equation.cells(), digits).collect();
        found(
            Step::argued(position, technique, Argument::new(proof, marks, reason)).in_form(form),
        )?;
    }
    GO_ON
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique;
    use crate::logic::find::sketch::{find, finds, killer, sketch};

    #[test]
    fn a_cage_keeps_to_its_sets() {
        assert!(finds(&killer("9:r1c1,r1c2"), "r1c1!4", Technique::CageRemainder, "r1c2=5"));
        assert!(finds(&killer("4:r1c1,r1c2"), "", Technique::CageSets, "r1c1-2"));
        assert!(finds(&killer("8:r1c1,r1c2,r1c3"), "", Technique::CageDigit, "r1c9-1"));
        assert!(!finds(&killer("8:r1c1,r1c2,r1c3"), "", Technique::CageDigit, "r1c9-2"));
    }

    #[test]
    fn the_rule_of_45_is_named_by_what_it_leaves() {
        assert!(finds(
            &killer("10:r1c1,r1c2,r1c3,r1c4 39:r1c5,r1c6,r1c7,r1c8,r1c9,r2c9"),
            "",
            Technique::Outie,
            "r2c9=4"
        ));
        assert!(finds(
            &killer("28:r1c1,r1c2,r1c3,r1c4,r1c5,r1c6,r1c7"),
            "",
            Technique::Innies,
            "r1c8-1"
        ));
        assert!(finds(
            &killer("28:r1c1,r1c2,r1c3,r1c4,r1c5,r1c6,r1c7 20:r1c8,r1c9,r2c8,r2c9"),
            "",
            Technique::SplitCage,
            "r1c8-1"
        ));
        assert!(finds(
            &killer("20:r1c1,r1c2,r1c3,r1c4,r2c1 28:r1c5,r1c6,r1c7,r1c8,r1c9,r2c9"),
            "",
            Technique::Outies,
            "r2c1-5"
        ));
        assert!(finds(
            &killer("10:r1c1,r1c2,r1c3,r1c4 28:r1c5,r1c6,r1c7,r1c8,r2c5"),
            "",
            Technique::InniesAndOuties,
            "r1c9-7"
        ));
    }

    #[test]
    fn an_innie_shows_its_sum() {
        let position = sketch(&killer("10:r1c1,r1c2,r1c3,r1c4 28:r1c5,r1c6,r1c7,r1c8"), "");
        let text = find(&position, Technique::Innie, "r1c9=7").unwrap().text(crate::Lang::English);
        assert_eq!(
            text,
            "The digits in row 1 add up to 45, and the whole cages there to 38. So r1c9 is 7."
        );
    }

    #[test]
    fn a_sum_shows_what_is_written_in_it() {
        let position = sketch(&killer("28:r1c1,r1c2,r1c3,r1c4,r1c5,r1c6,r1c7"), "r1c8!9");
        let text = find(&position, Technique::Innie, "r1c9=8").unwrap().text(crate::Lang::English);
        assert!(text.ends_with("add up to 17. On the grid, r1c8 is 9. So r1c9 is 8."), "{text}");
    }

    #[test]
    fn the_candidate_that_is_tried_fails_for_a_reason() {
        let position = sketch(&killer("10:r1c1,r1c2"), "r5c2!7");
        let text =
            find(&position, Technique::CageSets, "r1c1-3").unwrap().text(crate::Lang::English);
        assert!(text.contains("r1c2 is 7, but that is no longer a candidate there"), "{text}");
    }

    #[test]
    fn cells_that_do_not_see_each_other_may_hold_the_same_digit() {
        let rules = killer("20:r1c1,r1c2,r1c3,r1c4,r2c1 29:r1c5,r1c6,r1c7,r1c8,r1c9,r2c9");
        assert!(finds(&rules, "", Technique::Outies, "r2c1-2"));
        let rules = killer("20:r1c1,r1c2,r1c3,r1c4,r2c1 29:r1c5,r1c6,r1c7,r1c8,r1c9,r3c9");
        assert!(!finds(&rules, "", Technique::Outies, "r2c1-2"));
    }
}
