//! Cells that are hidden.

use super::*;

#[test]
fn hidden_and_unseen_cells_are_in_doubt() {
    let mut page = Page::printed(&puzzle());
    page.unseen = cell("r9c9").into();
    page.cells.readings[cell("r1c1")].contents = [0.1, 0.0, 0.0, 0.0, 0.9];
    assert_eq!(doubts(&page.read()).givens, page.unseen.with(cell("r1c1")));
}

#[test]
fn a_cell_that_is_unlike_the_paper_is_not_known_to_be_empty() {
    let (givens, spare) = lopsided();
    let mut page = Page::printed(&givens.only(!CellSet::from(spare)));
    assert!(page.read().is_sure());
    page.paint(spare, [240, 208, 189], 0..CELL, 0..CELL);
    assert_eq!(doubts(&page.read()).givens, spare.into());

    // A digit that the same finger half hides does not show it to be paper.
    page.paint(cell("r1c3"), [240, 208, 189], 0..CELL, 0..CELL);
    page.cells.readings[cell("r1c3")].contents = [0.7, 0.0, 0.0, 0.0, 0.3];
    assert!(doubts(&page.read()).givens.contains(spare));

    // A shaded box is still paper.
    let mut page = Page::printed(&givens);
    for cell in House::block(4).cells() {
        page.paint(cell, [200, 200, 200], 0..CELL, 0..CELL);
    }
    assert!(page.read().is_sure());
}

#[test]
fn on_a_screen_a_highlight_is_told_from_a_finger_by_its_edges() {
    let (mut page, chosen) = (Page::on_screen(&lopsided().0), cell("r5c5"));
    page.paint(chosen, [187, 222, 251], 0..CELL, 0..CELL);
    assert!(page.read().is_sure());
    page.paint(cell("r5c6"), [187, 222, 251], 0..12, 0..CELL);
    assert_eq!(doubts(&page.read()).givens, chosen.into());
}
