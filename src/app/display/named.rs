//! Names, for programs and for people.

use serde::Serialize;

use crate::Lang;
use crate::logic::Technique;

/// Something that has one name for programs and another for people.
#[derive(Serialize)]
pub(in crate::app) struct Named {
    pub id: &'static str,
    pub name: String,
}

impl Named {
    pub fn technique(technique: Technique, lang: Lang) -> Self {
        Self { id: technique.id(), name: technique.name(lang) }
    }
}
