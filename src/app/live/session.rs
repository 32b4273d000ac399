//! What is done with each frame: follow the grid, and now and then read it and let it vote.

use serde::{Deserialize, Serialize};

use super::advice::Advice;
use super::tally::Tally;
use super::{Best, Sight};
use crate::Request;
use crate::recognize::{self, Page, ReadOptions, vote};
use crate::vision::find::Pyramid;
use crate::vision::follow::{Look, Track};
use crate::vision::{GridMap, Photo, Point};

// Times are in milliseconds. All were set by trial, on videos made from the training photos.
/// Frames closer together than this are too alike for each to have a vote.
const READING_PAUSE: u32 = 90;
/// A puzzle that has been read is read again this often, in case a few of its cells have changed.
const CHECKING_PAUSE: u32 = 1500;
/// A grid that has been out of sight for this long is forgotten, with its votes.
const PATIENCE: u32 = 1500;
/// In cells a second. Within an exposure of 1/30 s, the grid then moves by a fifth of a cell.
const STEADY_SPEED: f32 = 6.0;
/// A steady frame also has this share of the sharpness of the best recent one.
const STEADY_SHARPNESS: f32 = 0.8;
/// What is left of that best one's claim after a second.
const SHARPNESS_MEMORY: f32 = 0.7;
/// Another grid takes over from the followed one if its cells are this many times as large.
const CLEARLY_LARGER: f32 = 1.25;

/// All that is remembered from one frame to the next.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Session {
    last_seen: Option<Sighting>,
    read_at: Option<u32>,
    tally: Option<Tally>,
    /// What the last reading said of its frame.
    advice: Advice,
    refusal: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Sighting {
    track: Track,
    time: u32,
    /// The sharpness of the best recent frame.
    sharpest: f32,
}

/// A grid in the present frame.
struct View {
    sighting: Sighting,
    look: Look,
    is_steady: bool,
}

/// The present frame.
struct Moment<'a> {
    photo: &'a Photo,
    pyramid: &'a Pyramid<'a>,
    time: u32,
    /// For solving the puzzle, in the caller's language and for as long as they wait.
    request: &'a Request,
}

impl Session {
    /// Takes in the frame at `time`. With `solve`, the user has asked for the solution.
    pub fn see(&mut self, photo: &Photo, time: u32, solve: bool, request: &Request) -> Sight {
        let now = Moment { photo, pyramid: &Pyramid::new(photo.luma()), time, request };
        let followed = self.last_seen.as_ref().and_then(|last| last.track.follow(now.pyramid));
        let mut view = followed.map(|track| self.view(track, &now));
        let mut best = None;
        if self.is_due(view.as_ref(), time) {
            (view, best) = self.read(view, &now);
        }
        let Some(view) = view else {
            if self.last_seen.as_ref().is_some_and(|last| time.abs_diff(last.time) > PATIENCE) {
                (self.last_seen, self.tally) = (None, None);
            }
            let advice = Advice::to_find(now.pyramid);
            return Sight { advice, refusal: self.refusal.clone(), ..Sight::default() };
        };
        let mesh = view.sighting.track.map.mapped(|at| photo.at_full_size(at));
        let sight = Sight { mesh: Some(mesh), best, ..self.verdict(&view, solve, request) };
        self.last_seen = Some(view.sighting);
        sight
    }

    fn view(&self, track: Track, now: &Moment<'_>) -> View {
        let look = Look::new(now.pyramid, &track.map);
        let (sharpness, time) = (look.sharpness(), now.time);
        let (is_slow, recent) = self.last_seen.as_ref().map_or((false, 0.0), |last| {
            let seconds = time.abs_diff(last.time) as f32 / 1000.0;
            let is_slow = track.distance(&last.track) < STEADY_SPEED * seconds;
            (is_slow, last.sharpest * SHARPNESS_MEMORY.powf(seconds))
        });
        let is_steady = is_slow && sharpness >= STEADY_SHARPNESS * recent;
        View {
            sighting: Sighting { track, time, sharpest: recent.max(sharpness) },
            look,
            is_steady,
        }
    }

    /// The votes, if they are on the puzzle in `view`.
    fn tally_of(&self, view: &View) -> Option<&Tally> {
        self.tally.as_ref().filter(|tally| tally.shows(&view.look))
    }

    /// Whether this frame is worth reading.
    fn is_due(&self, view: Option<&View>, time: u32) -> bool {
        let is_read = view.and_then(|view| self.tally_of(view)).is_some_and(Tally::is_read);
        let pause = if is_read { CHECKING_PAUSE } else { READING_PAUSE };
        view.is_none_or(|view| view.is_steady)
            && self.read_at.is_none_or(|then| time.abs_diff(then) >= pause)
    }

    /// Reads the frame as any photo is read, and lets it vote if it is steady. Gives the grid
    /// that is now in view, and says if this is its best frame.
    fn read(&mut self, followed: Option<View>, now: &Moment<'_>) -> (Option<View>, Option<Best>) {
        self.read_at = Some(now.time);
        let page = recognize::read(
            now.photo,
            &ReadOptions { other_kinds: true, ..ReadOptions::default() },
        );
        let refusal = page.as_ref().err().filter(|error| error.code() != "no-grid");
        self.refusal = refusal.map(|error| error.message(now.request.lang));
        let Ok(page) = page else {
            // One frame may be too poor to read. But lines alone are no reason to go on.
            let known = followed.filter(|view| self.tally_of(view).is_some());
            if known.is_none() {
                self.last_seen.take_if(|_| self.tally.is_none());
            }
            return (known, None);
        };
        let index = now.meant(&page, followed.as_ref().map(|view| &view.sighting.track.map));
        let reading = &page.grids[index];
        let view = self.view(Track::new(now.pyramid, now.working(&reading.map)), now);
        let ballot = vote::ballot(reading.sheet.clone(), view.look.veiled);
        self.advice = Advice::to_read(&ballot, !view.look.veiled.is_empty(), now.pyramid);
        if !view.is_steady
            || self.tally.as_ref().is_some_and(|it| it.overrules(&ballot, &view.look))
        {
            return (Some(view), None);
        }
        let legible = reading.legible - view.look.veiled;
        let tally =
            Tally::with(self.tally.take(), &ballot, legible, view.look.clone(), now.request);
        let best = Best { grid: (index != page.chosen).then_some(index + 1) };
        (Some(view), self.tally.insert(tally).is_last_best().then_some(best))
    }

    /// What the votes allow to be said of the grid in `view`.
    fn verdict(&mut self, view: &View, solve: bool, request: &Request) -> Sight {
        let tally = self.tally.as_mut().filter(|tally| tally.shows(&view.look));
        let waiting = if view.is_steady { self.advice } else { Advice::HoldStill };
        let Some(tally) = tally else { return Sight { advice: waiting, ..Sight::default() } };
        let elected = tally.elected();
        let solution = (solve && elected.is_sure()).then(|| tally.solve(request));
        let advice = match solution {
            Some(None) => Advice::Improper,
            _ if elected.is_sure() => Advice::Sure,
            _ if tally.has_had_its_time() && waiting == Advice::Reading => Advice::Unclear,
            _ => waiting,
        };
        let sheet = (elected.is_sure() || tally.has_had_its_time()).then(|| (&elected).into());
        let (is_read, solution) = (tally.is_read(), solution.flatten());
        Sight { advice, sheet, is_read, solution, ..Sight::default() }
    }
}

impl Moment<'_> {
    /// A mesh of the frame, in pixels of its working copy.
    fn working(&self, map: &GridMap) -> GridMap {
        map.mapped(|at| self.photo.in_working_copy(at))
    }

    /// The main grid; but of two about as large, the one that is being followed. Otherwise each
    /// tilt of the hand would swap them.
    fn meant(&self, page: &Page, followed: Option<&GridMap>) -> usize {
        let main = &page.grids[page.chosen];
        let (width, height) = (self.photo.width() as f32, self.photo.height() as f32);
        let is_inside = |at: &Point| (0.0..width).contains(&at.x) && (0.0..height).contains(&at.y);
        let stays = |grid: &recognize::Reading| {
            followed.is_some_and(|followed| followed.overlaps(&self.working(&grid.map)))
                && !grid.is_printed_solution
                && grid.map.corners().iter().all(is_inside)
                && CLEARLY_LARGER * grid.map.cell_size() > main.map.cell_size()
        };
        page.grids.iter().position(stays).unwrap_or(page.chosen)
    }
}
