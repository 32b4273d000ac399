//! What the page starts a game from.

use serde::Serialize;

use crate::app::input::{Opened, PageSheet};
use crate::board::{CellSet, Grid, Sheet};
use crate::vision::{self, FLAT_CELL, GridMap, Photo};
use crate::{Report, Request};

#[derive(Serialize)]
pub(in crate::app) struct GameStart {
    sheet: PageSheet,
    history: Vec<PageSheet>,
    grid: usize,
    grids: usize,
    page: usize,
    pages: usize,
    same_puzzle: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    photo: Option<Whereabouts>,
}

#[derive(Serialize)]
struct Whereabouts {
    mesh: GridMap,
    size: [u32; 2],
    /// Light digits on a dark screen.
    dark: bool,
    /// The large digits on the paper, before the user's word on them.
    digits: Grid,
    /// The cells that may hold ink of any kind.
    inked: CellSet,
}

impl GameStart {
    pub fn of(opened: &Opened, request: &Request) -> Self {
        let Report { sheet, location, .. } = &opened.report;
        let history = opened.history.iter().map(|earlier| {
            PageSheet::from(&Sheet {
                entries: earlier.entries,
                notes: earlier.notes,
                corner_marks: earlier.corner_marks,
                struck: earlier.struck,
                ..sheet.clone()
            })
        });
        let photo = opened.photo.as_ref().zip(location.as_ref()).map(|(photo, location)| {
            let (mesh, size) = (location.map.clone(), [photo.width(), photo.height()]);
            let (digits, inked) = (location.paper.digits, location.paper.inked);
            Whereabouts { dark: is_dark(photo, &mesh), mesh, size, digits, inked }
        });
        Self {
            sheet: sheet.into(),
            history: history.collect(),
            grid: 1 + location.as_ref().map_or(request.grid.unwrap_or(0), |found| found.index),
            grids: opened.puzzles,
            page: opened.report.source.page.unwrap_or(1),
            pages: opened.pages,
            same_puzzle: opened.is_known,
            photo,
        }
    }
}

fn is_dark(photo: &Photo, map: &GridMap) -> bool {
    let flat =
        vision::flatten(photo.luma(), &map.mapped(|at| photo.in_working_copy(at)), FLAT_CELL, 0);
    vision::has_light_ink(&flat, FLAT_CELL, 0)
}
