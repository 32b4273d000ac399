"""Rebuilds models/close.onnx, as build.py does models/cell.onnx."""

import cv2
import numpy as np
import torch

import calibration
import close_network
import close_pages
import close_tiles
import finishing
import training
from close_network import DIGIT, NOTES, SCORES, CloseCourse, CloseNetwork
from close_tiles import TILE, ClosePages
from common import ROOT, WORK, Array, Label, Split, kept

PAGES: dict[Split, int] = {"train": 9_000, "validation": 300}
STEPS = 15_000
LAST_PAGES = 6_000
LAST_STEPS = 8_000


def pages_of(split: Split) -> ClosePages:
    made = (close_pages.rendered(split, number) for number in range(PAGES[split]))
    return ClosePages.load(kept(f"close-{split}", lambda: ClosePages.of(made)))


def train_first() -> CloseNetwork:
    course = CloseCourse(pages_of("train"))
    steps = np.arange(STEPS)
    paces = np.minimum((steps + 1) / 50, 1.002 - steps / STEPS)
    training.train(course, course.pages.interest(), paces, WORK / "close-checkpoint.pt")
    return course.network


def train_last(network: CloseNetwork) -> None:
    made = map(finishing.close_page, range(LAST_PAGES))
    course = CloseCourse(ClosePages.load(kept("close-last", lambda: ClosePages.of(made))))
    course.network = network
    paces = training.gentle_paces(LAST_STEPS)
    training.train(course, course.pages.interest(), paces, WORK / "close-last-checkpoint.pt")


@torch.no_grad()
def calibrate(network: CloseNetwork, pages: ClosePages) -> Array:
    """The temperature of each score. Prints how often the network is right."""
    rng, numbers = np.random.default_rng(0), np.flatnonzero(pages.interest())
    batches = (pages.cut(rng, some) for some in np.array_split(numbers, len(pages.labels)))
    scores = np.concatenate([network.scores(torch.from_numpy(batch.tiles)) for batch in batches])
    labels = pages.labels.reshape(-1, len(Label))[numbers]

    noted, bits = labels[:, Label.NOTES] > 0, calibration.note_bits(labels)
    digit_right = scores[:, DIGIT].argmax(axis=1) == labels[:, Label.DIGIT]
    notes_right = ((scores[:, NOTES] > 0) == bits).all(axis=1)
    results = {
        "handwriting": digit_right[labels[:, Label.HAND] == 1],
        "notes, not an entry": digit_right[noted],
        "all handwritten notes of a cell": notes_right[noted & (labels[:, Label.SCREEN] == 0)],
        "all typed notes of a cell": notes_right[noted & (labels[:, Label.SCREEN] == 1)],
    }
    print(calibration.summary(results))

    found = np.ones(SCORES)
    found[DIGIT] = calibration.temperature(scores[:, DIGIT], labels[:, Label.DIGIT])
    found[NOTES] = calibration.temperature(scores[noted, NOTES].ravel(), bits[noted].ravel())
    return found


@torch.no_grad()
def write_fixture(network: CloseNetwork, temperatures: Array) -> None:
    """What PyTorch makes of some squares of fixture.png. A test holds the product to it."""
    picture = np.asarray(cv2.imread(str(ROOT / "models" / "fixture.png"), cv2.IMREAD_GRAYSCALE))
    squares = [picture[at : at + TILE, at : at + TILE] for at in range(0, 280, 40)]
    scores = network.scores(torch.from_numpy(close_tiles.prepare(np.stack(squares))))
    np.savetxt(ROOT / "models" / "close-fixture.txt", scores.numpy() / temperatures, "%.3f")


def finish(network: CloseNetwork) -> None:
    temperatures = calibrate(network, pages_of("validation"))
    print(f"temperatures: {temperatures}")
    close_network.export(network, temperatures, ROOT / "models" / "close.onnx")
    write_fixture(network, temperatures)


def main() -> None:
    training.use_one_thread()
    WORK.mkdir(exist_ok=True)
    network = train_first()
    train_last(network)
    finish(network)


if __name__ == "__main__":
    main()
