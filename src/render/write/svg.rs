//! SVG, with real text in the embedded font.

use std::io::Write;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use image::RgbImage;
use tiny_skia::{Path, PathSegment};

use super::bitmap::embedded_jpeg;
use super::{escape, unwritten};
use crate::Error;
use crate::render::drawing::{Figure, Mark};
use crate::render::palette::Blend;
use crate::render::picture::Picture;
use crate::render::scene::Face;

pub(in crate::render) fn svg(
    picture: &Picture,
    image: Option<&RgbImage>,
    title: &str,
    out: &mut dyn Write,
) -> Result<(), Error> {
    let [width, height] = picture.size;
    let mut lines = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{width}" height="{height}" viewBox="0 0 {width} {height}" style="max-width:100%;height:auto" {INHERITED}>"#
        ),
        format!("<title>{}</title>", escape(title)),
        format!("<style>{}</style>", font_faces()),
        format!(r#"<rect width="{width}" height="{height}" fill="{}"/>"#, picture.paper),
    ];
    lines.extend(image.map(photo).transpose()?);
    lines.extend(picture.marks.iter().map(element));
    writeln!(out, "{}\n</svg>", lines.join("\n")).map_err(unwritten)
}

/// The attributes that every element takes from the root.
pub(super) const INHERITED: &str = r#"font-family="Inter,Helvetica,Arial,sans-serif" font-weight="500" text-rendering="geometricPrecision" stroke-linecap="round" stroke-linejoin="round""#;

pub(super) fn font_faces() -> String {
    let rule = |face: Face| {
        let kind = match face {
            Face::Regular => "font-weight:500",
            Face::Bold => "font-weight:700",
            Face::Italic => "font-weight:500;font-style:italic",
        };
        let file = STANDARD.encode(face.file().1);
        format!("@font-face{{font-family:Inter;{kind};src:url(data:font/otf;base64,{file})}}")
    };
    Face::ALL.map(rule).concat()
}

pub(super) fn photo(image: &RgbImage) -> Result<String, Error> {
    let (width, height) = image.dimensions();
    let file = STANDARD.encode(embedded_jpeg(image)?);
    Ok(format!(
        r#"<image width="{width}" height="{height}" xlink:href="data:image/jpeg;base64,{file}"/>"#
    ))
}

pub(super) fn element(mark: &Mark) -> String {
    let colour = mark.colour;
    let blend = match mark.blend {
        Blend::Over(opacity) if opacity < 1.0 => format!(r#" opacity="{opacity}""#),
        Blend::Over(_) => String::new(),
        Blend::Multiply(opacity) => {
            format!(r#" opacity="{opacity}" style="mix-blend-mode:multiply""#)
        }
    };
    match &mark.figure {
        Figure::Area(path) => format!(r#"<path d="{}" fill="{colour}"{blend}/>"#, data(path)),
        Figure::Line { path, width, dash } => {
            let dash = dash.map(|dash| format!(r#" stroke-dasharray="{}""#, numbers(&dash, 2)));
            format!(
                r#"<path d="{}" fill="none" stroke="{colour}" stroke-width="{}"{}{blend}/>"#,
                data(path),
                numbers(&[*width], 2),
                dash.unwrap_or_default(),
            )
        }
        Figure::Text { text, face, place } => {
            // Browsers round tiny font sizes, so the size goes in the font and not the matrix.
            let size = place.sx.hypot(place.ky).round().max(1.0);
            let slant = numbers(&[place.sx, place.ky, place.kx, place.sy].map(|n| n / size), 3);
            let face = match face {
                Face::Regular => "",
                Face::Bold => r#" font-weight="700""#,
                Face::Italic => r#" font-style="italic""#,
            };
            format!(
                r#"<text transform="matrix({slant} {})" font-size="{size}" fill="{colour}"{face}>{}</text>"#,
                numbers(&[place.tx, place.ty], 1),
                escape(text),
            )
        }
    }
}

fn data(path: &Path) -> String {
    let segment = |segment| match segment {
        PathSegment::MoveTo(to) => format!("M{}", numbers(&[to.x, to.y], 1)),
        PathSegment::LineTo(to) => format!("L{}", numbers(&[to.x, to.y], 1)),
        PathSegment::QuadTo(a, to) => format!("Q{}", numbers(&[a.x, a.y, to.x, to.y], 1)),
        PathSegment::CubicTo(a, b, to) => {
            format!("C{}", numbers(&[a.x, a.y, b.x, b.y, to.x, to.y], 1))
        }
        PathSegment::Close => "Z".to_owned(),
    };
    path.segments().map(segment).collect()
}

fn numbers(values: &[f32], decimals: i32) -> String {
    let unit = 10_f32.powi(decimals);
    // Adding zero turns -0 into 0.
    let texts = values.iter().map(|value| ((value * unit).round() / unit + 0.0).to_string());
    texts.collect::<Vec<_>>().join(" ")
}
