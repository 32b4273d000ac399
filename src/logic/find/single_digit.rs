//! Skyscraper, two-string kite, turbot fish and empty rectangle: two strong links on one
//! digit, joined by a weak one. They differ only in the houses that hold the links.

use super::{Flow, Found, GO_ON, Study};
use crate::board::{House, Position, Shape};
use crate::logic::argument::chain::{Chain, Strong};
use crate::logic::argument::phrase::{the, within};
use crate::logic::catalogue::Form;
use crate::logic::{Step, Technique};
use crate::wording::{Arg, Message};

pub fn find(study: &Study<'_>, technique: Technique, found: Found<'_>) -> Flow {
    let position = study.position;
    let takes_groups = matches!(technique, Technique::EmptyRectangle | Technique::GroupedChain);
    let mut usable = Vec::new();
    for links in study.house_links().chunk_by(|a, b| a.from.digit == b.from.digit) {
        let places = position.places(links[0].from.digit);
        usable.clear();
        for link in links.iter().filter(|link| takes_groups || !link.is_grouped()) {
            let [behind, ahead] =
                [link.from, link.to].map(|node| places & position.common_peers(node.cells));
            usable.extend([(*link, behind, ahead), (link.reversed(), ahead, behind)]);
        }
        for (index, (first, sees_start, sees_joint)) in usable.iter().enumerate() {
            for (second, _, sees_end) in &usable[(index | 1) + 1..] {
                let works =
                    second.from.cells.is_subset(*sees_joint) && sees_start.intersects(*sees_end);
                if works && has_shape(position, technique, first, second) {
                    step(position, technique, first, second).map_or(GO_ON, &mut *found)?;
                }
            }
        }
    }
    GO_ON
}

fn has_shape(position: &Position, technique: Technique, first: &Strong, second: &Strong) -> bool {
    use Shape::{Block, Column, Row};
    if (first.from.cells | first.to.cells).intersects(second.from.cells | second.to.cells) {
        return false;
    }
    let (Some(one), Some(other)) = (first.house(), second.house()) else { return false };
    let joints = first.to.cells | second.from.cells;
    let shape = |house: House| if house.shape() == Shape::Region { Block } else { house.shape() };
    let joined_in = |wanted| position.common_houses(joints).any(|house| shape(house) == wanted);
    // The links come in the order of their houses: boxes, rows, columns.
    match (technique, shape(one), shape(other)) {
        (Technique::Skyscraper, Row, Row) => joined_in(Column),
        (Technique::Skyscraper, Column, Column) => joined_in(Row),
        (Technique::TwoStringKite, Row, Column) => joined_in(Block),
        (Technique::EmptyRectangle, Block, Row) => joined_in(Column) && !second.is_grouped(),
        (Technique::EmptyRectangle, Block, Column) => joined_in(Row) && !second.is_grouped(),
        (Technique::TurbotFish, ..) => {
            let special = [Technique::Skyscraper, Technique::TwoStringKite];
            !special.into_iter().any(|special| has_shape(position, special, first, second))
        }
        (Technique::GroupedChain, ..) => first.is_grouped() || second.is_grouped(),
        _ => false,
    }
}

fn step(
    position: &Position,
    technique: Technique,
    first: &Strong,
    second: &Strong,
) -> Option<Step> {
    let places = |link: &Strong| Arg::any(link.from.cells | link.to.cells);
    let reason = Message::new("step-two-links")
        .with("digit", the(first.from.digit))
        .with("house", within(first.house()?))
        .with("places", places(first))
        .with("other", within(second.house()?))
        .with("others", places(second))
        .with("joints", first.to.cells | second.from.cells)
        .with("ends", Arg::any(first.from.cells | second.to.cells));
    let argument = Chain(vec![*first, *second]).argument(position, reason)?;
    Some(Step::argued(position, technique, argument).in_form(Form::TwoLinks))
}

#[cfg(test)]
mod tests {
    use crate::board::Rules;
    use crate::logic::Technique;
    use crate::logic::find::sketch::finds;

    #[test]
    fn the_houses_of_the_links_name_the_pattern() {
        assert!(finds(
            &Rules::CLASSIC,
            "5@row1=r1c1,r1c5 5@row5=r5c1,r5c6",
            Technique::Skyscraper,
            "r2c6-5"
        ));
        assert!(!finds(
            &Rules::CLASSIC,
            "5@row1=r1c1,r1c5 5@row5=r5c1,r5c6",
            Technique::TurbotFish,
            "r2c6-5"
        ));
        assert!(finds(
            &Rules::CLASSIC,
            "5@row1=r1c2,r1c7 5@column1=r2c1,r8c1",
            Technique::TwoStringKite,
            "r8c7-5"
        ));
    }
}
