//! HoDoKu's regression cases: a position, and what one technique must or must not find there.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use super::shared;
use crate::board::{Candidate, Cell, Digit, Grid, Position};
use crate::logic::find::{Purpose, RUNGS, Study};
use crate::logic::{Ladder, Step, Technique};

/// Our name for the technique with one of HoDoKu's codes.
fn technique_of(code: &str) -> Option<Technique> {
    use Technique::*;
    let base = code.split('-').next()?;
    let has_sets = ["0709-2", "0710-3", "0710-4", "0711-3", "0711-4"].contains(&code);
    Some(match base {
        _ if has_sets => AlsChain,
        "0000" => FullHouse,
        "0002" => HiddenSingle,
        "0003" => NakedSingle,
        "0100" => Pointing,
        "0101" => Claiming,
        "0110" | "0200" => NakedPair,
        "0111" | "0201" => NakedTriple,
        "0202" => NakedQuad,
        "0210" => HiddenPair,
        "0211" => HiddenTriple,
        "0212" => HiddenQuad,
        "0300" => XWing,
        "0301" => Swordfish,
        "0302" => Jellyfish,
        "0310" => FinnedXWing,
        "0311" | "03111" => FinnedSwordfish,
        "0312" | "03121" => FinnedJellyfish,
        "0320" => SashimiXWing,
        "0321" | "03211" => SashimiSwordfish,
        "0322" | "03221" => SashimiJellyfish,
        "0400" => Skyscraper,
        "0401" | "0404" => TwoStringKite,
        "0402" | "0405" => EmptyRectangle,
        "0403" => TurbotFish,
        "0500" | "0501" => SimpleColouring,
        "0502" | "0503" => MultiColouring,
        "0600" => UniqueRectangle1,
        "0601" => UniqueRectangle2,
        "0602" => UniqueRectangle3,
        "0603" => UniqueRectangle4,
        "0604" => UniqueRectangle5,
        "0605" => UniqueRectangle6,
        "0606" => HiddenRectangle,
        "0607" | "0608" => AvoidableRectangle,
        "0610" => BugPlusOne,
        "0701" => XChain,
        "0702" => XyChain,
        "0703" => RemotePair,
        "0706" => AlternatingLoop,
        "0707" | "0708" => AlternatingChain,
        "0709" => GroupedLoop,
        "0710" | "0711" => GroupedChain,
        "0800" => XyWing,
        "0801" => XyzWing,
        "0803" => WWing,
        "0901" => AlsXz,
        "0902" => AlsXyWing,
        "0903" => AlsChain,
        "0904" => DeathBlossom,
        "1101" => SueDeCoq,
        _ => return None,
    })
}

struct Case {
    technique: Technique,
    /// A Siamese fish is two fish, and the second may be sashimi.
    twin: Option<Technique>,
    must_fire: bool,
    position: Position,
    eliminations: Vec<Candidate>,
    placements: Vec<Candidate>,
}

impl Case {
    fn parse(line: &str) -> Option<Self> {
        let fields: Vec<&str> = line.strip_prefix(':')?.split(':').collect();
        let mut position = position_of(fields[2]);
        candidates(fields[3]).into_iter().for_each(|gone| position.eliminate(gone));
        Some(Self {
            technique: technique_of(fields[0])?,
            twin: match fields[0] {
                "03111" => Some(Technique::SashimiSwordfish),
                "03121" => Some(Technique::SashimiJellyfish),
                _ => None,
            },
            must_fire: !fields[0].ends_with("-x"),
            position,
            eliminations: candidates(fields[4]),
            placements: candidates(fields[5]),
        })
    }

    /// Whether `steps` have, between them, every effect that the case lists. A placement
    /// has the effect of removing what clashes with it.
    fn is_met_by(&self, steps: &[Step]) -> bool {
        let placed = || steps.iter().flat_map(Step::placements);
        let is_gone = |gone: &Candidate| {
            steps.iter().any(|step| step.eliminations().contains(gone))
                || placed().any(|placed| placed.clashes_with(*gone))
        };
        self.eliminations.iter().all(is_gone)
            && self.placements.iter().all(|wanted| placed().any(|placed| placed == wanted))
    }
}

/// 81 cells, where `+` comes before a digit that is not a given.
fn position_of(text: &str) -> Position {
    let (mut givens, mut entries) = (Grid::EMPTY, Grid::EMPTY);
    for (cell, text) in Cell::all().zip(text.split_inclusive(|c| c != '+')) {
        let grid = if text.starts_with('+') { &mut entries } else { &mut givens };
        grid.set(cell, text.chars().last().and_then(Digit::from_char));
    }
    Position::with_entries(&givens, &entries)
}

/// Candidates written as a digit, a row and a column: `436 257`.
fn candidates(text: &str) -> Vec<Candidate> {
    let candidate = |word: &str| {
        let [digit, row, column] = [0, 1, 2].map(|i| usize::from(word.as_bytes()[i] - b'1'));
        Candidate::new(Cell::at(row, column), Digit::from_index(digit))
    };
    text.split_whitespace().map(candidate).collect()
}

/// Every step of one technique that the finders see, each of which must pass the checker.
fn instances(position: &Position, technique: Technique) -> Vec<Step> {
    let ladder = Ladder::default().without(Technique::all().filter(|&other| other != technique));
    let mut steps = Vec::new();
    if matches!(technique, Technique::FullHouse | Technique::HiddenSingle) {
        // Their finder stops at the first, so each one found is made before the next.
        let mut position = position.clone();
        while let Some(step) = ladder.next_step(&position) {
            step.apply(&mut position);
            steps.push(step);
        }
    }
    let study = Study::new(position);
    for rung in RUNGS.iter().filter(|rung| rung.serves(Purpose::Teaching, &ladder)) {
        rung.each_step(&study, &mut |step| {
            assert_eq!(step.verify(position, true), Ok(()), "{step:?}");
            steps.extend((step.technique() == technique).then_some(step));
            ControlFlow::Continue(())
        });
    }
    steps
}

#[test]
fn each_technique_finds_its_cases_and_no_false_ones() {
    let Some(text) = shared("technique-cases.txt") else { return };
    let mut tally: BTreeMap<Technique, (usize, usize)> = BTreeMap::new();
    for (line, case) in text.lines().filter_map(|line| Some((line, Case::parse(line)?))) {
        let techniques = [case.technique].into_iter().chain(case.twin);
        let steps: Vec<Step> = techniques.flat_map(|t| instances(&case.position, t)).collect();
        if !case.must_fire {
            assert!(steps.is_empty(), "{line} fires: {:?}", steps[0]);
            continue;
        }
        let (found, all) = tally.entry(case.technique).or_default();
        *all += 1;
        if case.is_met_by(&steps) {
            *found += 1;
        } else {
            println!("missed, as {}: {line}", case.technique);
        }
    }
    let (found, all) = tally.values().fold((0, 0), |sum, one| (sum.0 + one.0, sum.1 + one.1));
    println!("found {found} of {all} cases, of {} techniques", tally.len());
    assert!(all > 1000, "the file was misread");
    tally.retain(|_, &mut (found, all)| found * 100 < all * 95);
    assert!(tally.is_empty(), "under 95%: {tally:?}");
}
