"""Rebuilds models/cell.onnx: renders the pages, trains, calibrates and exports.

Each stage keeps its result in `work/`, so a run that is stopped goes on where it was.
Delete that folder to start afresh.
"""

import cv2
import numpy as np

import calibration
import dataset
import finishing
import network
import real
import tiles
import training
from common import ROOT, WORK, Array, Label, kept
from dataset import Pages
from network import DIGIT, HAND, HAS_NOTES, KIND, SCORES

RENDERED_PAGES = 16_000
VALIDATION_PAGES = 500
COPIES_OF_A_PHOTO = 8
LEGIBLE_PAGES = 7_000
FIRST_STEPS = 10_600
SECOND_STEPS = 13_000
LAST_PAGES = 14_000
LAST_STEPS = 16_000
FIXTURE_PAGE = 6  # print, handwriting, notes and a shadow


def photos_varied() -> Pages:
    originals = list(real.photographed("train").values())
    return Pages.of(real.varied(originals, COPIES_OF_A_PHOTO), len(originals) * COPIES_OF_A_PHOTO)


def train_in_stages() -> network.Network:
    """First on pages of every kind, and then with more weight on legible handwriting.

    Much of the handwriting on the first pages is past reading. That teaches doubt, but not
    the difference between a 4 and a 9.
    """
    photos = kept("photos", photos_varied)
    rendered = kept("rendered", lambda: dataset.rendered("train", RENDERED_PAGES))
    legible = kept("legible", lambda: dataset.legible(LEGIBLE_PAGES))
    pages, checkpoint = Pages.load(photos, rendered, legible), WORK / "checkpoint.pt"
    course = network.CellCourse(pages)
    interest, added = pages.interest(), LEGIBLE_PAGES * 81

    steps = np.arange(FIRST_STEPS)
    paces = np.minimum((steps + 1) / 50, 1.002 - steps / 22_000)
    training.train(course, interest[:-added], paces, checkpoint)

    by_hand = pages.labels[:-LEGIBLE_PAGES, :, Label.HAND].ravel() == 1
    interest[:-added] *= np.where(by_hand, 0.3, 0.7)
    paces = np.concatenate([paces, np.linspace(paces[-1], 0.002, SECOND_STEPS)])
    training.train(course, interest, paces, checkpoint)
    return course.network


def photos_washed() -> Pages:
    originals = list(real.photographed("train").values())
    count = 2 * COPIES_OF_A_PHOTO * len(originals)
    return Pages.of(finishing.photos(originals, COPIES_OF_A_PHOTO), count)


def train_last(trained: network.Network) -> None:
    """On fresh pages, among which are the rare kinds that `finishing` draws."""
    photos = kept("last-photos", photos_washed)
    rendered = kept("last", lambda: Pages.of(map(finishing.page, range(LAST_PAGES)), LAST_PAGES))
    course = network.CellCourse(Pages.load(photos, rendered))
    course.network = trained
    # The photos repeat themselves, and half of them are washed out.
    interest = course.pages.interest()
    interest[: -LAST_PAGES * 81] *= 0.5
    training.train(course, interest, training.gentle_paces(LAST_STEPS), WORK / "last-checkpoint.pt")


def validation_sets() -> dict[str, Pages]:
    rendered = kept("validation", lambda: dataset.rendered("validation", VALIDATION_PAGES))
    sets, photos = {"rendered": Pages.load(rendered)}, real.photographed("validation")
    for name in real.SETS if photos else ():
        own = [page for file, page in photos.items() if file.startswith(name)]
        sets[name] = Pages.of(own, len(own))
    return sets


def temperatures_for(scores: Array, labels: Array) -> Array:
    found = np.ones(SCORES)
    found[DIGIT] = calibration.temperature(scores[:, DIGIT], labels[:, Label.DIGIT])
    found[HAND] = calibration.temperature(scores[:, HAND], labels[:, Label.HAND])
    found[HAS_NOTES] = calibration.temperature(scores[:, HAS_NOTES], labels[:, Label.HAS_NOTES])
    found[KIND] = calibration.temperature(scores[:, KIND], labels[:, Label.KIND])
    return found


def results(scores: Array, labels: Array) -> dict[str, Array]:
    """Where a single look at a tile is right."""
    digit, hand, has_notes = (labels[:, n] for n in (Label.DIGIT, Label.HAND, Label.HAS_NOTES))
    digit_right = scores[:, DIGIT].argmax(axis=1) == digit
    return {
        "blank": digit_right[digit == 0],
        "print": digit_right[hand == 0],
        "handwriting": digit_right[hand == 1],
        "either": digit_right[(digit > 0) & (hand < 0)],
        "print or hand": ((scores[:, HAND] > 0) == hand)[hand >= 0],
        "has notes": ((scores[:, HAS_NOTES] > 0) == has_notes)[(has_notes >= 0) & (digit == 0)],
    }


def write_fixture(trained: network.Network, temperatures: Array) -> None:
    """A flat grid, and what PyTorch makes of it, for the test that holds the product to it."""
    page = dataset.rendered_page("test", FIXTURE_PAGE)
    gain, offset = network.adjustment(temperatures)
    scores = (network.predict(trained, Pages.of([page], 1)) * gain + offset)[:, network.EXPORTED]
    # Weighted by place, so that a tile that is shifted or turned has another sum.
    sums = tiles.of_page(page.pixels).reshape(81, -1) @ (np.arange(tiles.TILE**2) % 97 / 97)
    cv2.imwrite(str(ROOT / "models" / "fixture.png"), page.pixels)
    np.savetxt(ROOT / "models" / "fixture.txt", np.column_stack([sums, scores]), "%.3f")


def finish(trained: network.Network) -> None:
    """Calibrates and exports. Prints how often the network is right."""
    scores, labels = [], []
    for name, pages in validation_sets().items():
        scores.append(network.predict(trained, pages))
        labels.append(pages.labels.reshape(-1, len(Label)))
        print(f"{name}: {calibration.summary(results(scores[-1], labels[-1]))}")
    temperatures = temperatures_for(np.concatenate(scores), np.concatenate(labels))
    print(f"temperatures: {temperatures}")
    network.export(trained, temperatures, ROOT / "models" / "cell.onnx")
    write_fixture(trained, temperatures)


def main() -> None:
    training.use_one_thread()
    WORK.mkdir(exist_ok=True)
    trained = train_in_stages()
    train_last(trained)
    finish(trained)


if __name__ == "__main__":
    main()
