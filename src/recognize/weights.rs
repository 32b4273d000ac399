//! How much each piece of evidence counts. `models/train/fit_weights.py` fits these to the
//! networks, and writes them to `models/weights.txt`.

use std::sync::LazyLock;

const FILE: &str = include_str!("../../models/weights.txt");

pub(super) struct Weights {
    /// Of each network's log odds, in saying which digit a handwritten one is.
    pub first_look: f32,
    pub close_look: f32,
    /// The log odds that each unit of likeness to a writer's other examples adds to a digit.
    pub likeness: f32,
    /// Below this likeness they speak against it.
    pub neutral_likeness: f32,
    /// Of the traits that tell print from handwriting, in their order. They repeat each other and
    /// the network, so each counts for less than it claims.
    pub traits: [f32; 6],
}

pub(super) static WEIGHTS: LazyLock<Weights> = LazyLock::new(|| {
    // The file is built in, and a test holds it to having every name.
    let weight = |name| value(name).and_then(|text| text.parse().ok()).unwrap_or(f32::NAN);
    Weights {
        first_look: weight("first-look"),
        close_look: weight("close-look"),
        likeness: weight("likeness"),
        neutral_likeness: weight("neutral-likeness"),
        traits: ["red", "yellow", "strength", "stroke", "height", "twin"].map(weight),
    }
});

fn value(name: &str) -> Option<&'static str> {
    FILE.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' '))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_weight_is_in_the_file() {
        let Weights { first_look, close_look, likeness, neutral_likeness, traits } = *WEIGHTS;
        let mut all =
            [first_look, close_look, likeness, neutral_likeness].into_iter().chain(traits);
        assert!(all.all(|weight| weight >= 0.0));
    }

    #[test]
    fn they_were_fitted_to_these_networks() {
        let networks: [&[u8]; 2] =
            [include_bytes!("../../models/cell.onnx"), include_bytes!("../../models/close.onnx")];
        let checksum = miniz_oxide::mz_adler32_oxide(1, &networks.concat()).to_string();
        assert_eq!(value("networks"), Some(&*checksum), "run models/train/fit_weights.py");
    }
}
