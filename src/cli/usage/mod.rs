//! The command line as a whole: the order of its words, its help and its manual.

pub(super) mod help;
pub(super) mod manual;
pub(super) mod word_order;
