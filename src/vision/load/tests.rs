use std::io::Cursor;

use image::metadata::Orientation;
use image::{ImageFormat, Rgb, Rgba, RgbaImage};
use pdf_writer::{Content, Pdf, Rect, Ref};

use super::*;
use crate::Lang;

const BLUE: [u8; 3] = [0x20, 0x40, 0xc0];
const WRITABLE: [ImageFormat; 6] = {
    use ImageFormat::{Bmp, Gif, Jpeg, Png, Tiff, WebP};
    [Jpeg, Png, WebP, Tiff, Bmp, Gif]
};

/// Black at the top left, blue at the top right, white below: no turn or flip leaves it the same.
fn card(width: u32, height: u32) -> DynamicImage {
    let colour = |x, y| match (x < width / 2, y < height / 2) {
        (true, true) => Rgb([0; 3]),
        (false, true) => Rgb(BLUE),
        (_, false) => Rgb([255; 3]),
    };
    RgbImage::from_fn(width, height, colour).into()
}

fn encoded(image: &DynamicImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

/// A JPEG with colour at half resolution, and this EXIF orientation.
fn jpeg_turned(image: &DynamicImage, code: u8) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = jpeg_encoder::Encoder::new(&mut bytes, 85);
    let start = b"Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0";
    encoder.add_app_segment(1, [&start[..], &[code, 0, 0, 0, 0, 0, 0]].concat()).unwrap();
    let [width, height] = [image.width(), image.height()].map(|side| side as u16);
    encoder.encode(image.as_bytes(), width, height, jpeg_encoder::ColorType::Rgb).unwrap();
    bytes
}

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/fixtures/formats/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// The middle of each quarter.
fn quarters(image: &RgbImage) -> [[u8; 3]; 4] {
    let (width, height) = image.dimensions();
    [(1, 1), (3, 1), (1, 3), (3, 3)].map(|(x, y)| image[(x * width / 4, y * height / 4)].0)
}

/// Checks every view of a photo against the picture that it should show.
#[track_caller]
fn assert_shows(photo: &Photo, expected: &DynamicImage, name: &str) {
    assert_eq!((photo.width(), photo.height()), (expected.width(), expected.height()), "{name}");
    let colours = quarters(&expected.to_rgb8());
    let greys = colours.map(|colour| [reduce::brightness(colour); 3]);
    let full = photo.to_rgb().unwrap();
    assert_eq!(full.dimensions(), (photo.width(), photo.height()), "{name}");
    let grey = DynamicImage::from(photo.luma().clone()).into_rgb8();
    let whole = |planes: Planes| planes.part(0..photo.width(), 0..photo.height());
    let joined = photo.to_planes(false).unwrap().map(whole);
    let views = [(&full, colours), (photo.colour(), colours), (&grey, greys)];
    for (view, wanted) in views.into_iter().chain(joined.iter().map(|view| (view, colours))) {
        let found = quarters(view);
        let mut pairs = found.as_flattened().iter().zip(wanted.as_flattened());
        assert!(pairs.all(|(a, b)| a.abs_diff(*b) <= 16), "{name}: {found:?}, not {wanted:?}");
    }
}

fn refusal(bytes: &[u8]) -> &'static str {
    let error = Photo::decode(bytes).unwrap_err();
    for lang in Lang::ALL {
        assert!(!error.message(lang).is_empty() && error.help(lang).is_some());
    }
    error.code()
}

/// A PDF with a page for each grey, which fills its top left quarter.
fn pdf(greys: &[f32]) -> Vec<u8> {
    let mut pdf = Pdf::new();
    let (catalog, tree) = (Ref::new(1), Ref::new(2));
    let pages = (0..greys.len() as i32).map(|index| Ref::new(3 + 2 * index));
    pdf.catalog(catalog).pages(tree);
    pdf.pages(tree).kids(pages.clone()).count(greys.len() as i32);
    for (page, &grey) in pages.zip(greys) {
        let stream = Ref::new(page.get() + 1);
        pdf.page(page).parent(tree).media_box(Rect::new(0.0, 0.0, 64.0, 8.0)).contents(stream);
        let mut content = Content::new();
        content.set_fill_gray(grey).rect(0.0, 4.0, 32.0, 4.0).fill_nonzero();
        let packed = miniz_oxide::deflate::compress_to_vec_zlib(&content.finish(), 0);
        pdf.stream(stream, &packed).filter(pdf_writer::Filter::FlateDecode);
    }
    pdf.finish()
}

#[test]
fn every_common_format_is_read() {
    let card = card(96, 64);
    for format in WRITABLE {
        let bytes = encoded(&card, format);
        assert_eq!(Photo::pixel_count(&bytes), Ok(96 * 64));
        assert_shows(&Photo::decode(&bytes).unwrap(), &card, &format!("{format:?}"));
    }
}

#[test]
fn files_from_other_encoders_are_read() {
    let jpegs = ["progressive.jpg", "cmyk.jpg"];
    let pngs = ["palette.png", "interlaced-16-bit.png"];
    let others = ["card.heic", "lossy.webp", "jpeg.tif", "ycbcr.tif", "cmyk.tif"];
    for name in jpegs.into_iter().chain(pngs).chain(others) {
        let photo = Photo::decode(&fixture(name)).unwrap_or_else(|error| panic!("{name}: {error}"));
        assert_shows(&photo, &card(96, 64), name);
    }
    for name in ["fax.tif", "group-3.tif", "group-3-2d.tif"] {
        let fax = Photo::decode(&fixture(name)).unwrap_or_else(|error| panic!("{name}: {error}"));
        assert_eq!(quarters(fax.colour()), [[0; 3], [0; 3], [255; 3], [255; 3]], "{name}");
    }
}

#[test]
fn grey_and_deep_pictures_are_read() {
    let grey = DynamicImage::from(card(96, 64).to_luma8());
    let files = [
        encoded(&grey, ImageFormat::Jpeg),
        encoded(&grey.to_luma_alpha16().into(), ImageFormat::Png),
        encoded(&grey.to_rgba32f().into(), ImageFormat::Tiff),
    ];
    for bytes in files {
        assert_shows(&Photo::decode(&bytes).unwrap(), &grey, "grey");
    }
}

#[test]
fn every_exif_orientation_is_applied_at_any_size() {
    for (code, (width, height)) in (1..=8).flat_map(|code| [(code, (95, 61)), (code, (2701, 67))]) {
        let mut card = card(width, height);
        let bytes = jpeg_turned(&card, code);
        card.apply_orientation(Orientation::from_exif(code).unwrap());
        assert_shows(&Photo::decode(&bytes).unwrap(), &card, &format!("{code} at {width}"));
    }
}

#[test]
fn a_part_of_the_planes_is_that_part_of_the_photo_however_it_is_turned() {
    let slopes = RgbImage::from_fn(45, 27, |x, y| Rgb([3 * x as u8, 3 * y as u8, 90])).into();
    for code in 1..=8 {
        let photo = Photo::decode(&jpeg_turned(&slopes, code)).unwrap();
        let (planes, full) = (photo.to_planes(false).unwrap().unwrap(), photo.to_rgb().unwrap());
        let whole = planes.part(0..photo.width(), 0..photo.height());
        assert_eq!(planes.size(), [full.width(), full.height()]);
        assert!(whole.iter().zip(full.iter()).all(|(a, b)| a.abs_diff(*b) <= 4), "{code}");
        for (x, y, width, height) in [(0, 0, 1, 1), (3, 5, 10, 7), (4, 2, 9, 20)] {
            let expected = image::imageops::crop_imm(&whole, x, y, width, height).to_image();
            assert!(planes.part(x..x + width, y..y + height) == expected, "{code} at {x}");
        }
    }
}

#[test]
fn a_long_picture_is_reduced_to_the_means_of_its_boxes() {
    let stripes = |x: u32, _| image::Luma([if x.is_multiple_of(2) { 0 } else { 240 }]);
    for (width, height, size, first) in [(2602, 5, (1301, 2), 120), (7000, 1, (2333, 1), 80)] {
        let photo = Photo::from_image(GrayImage::from_fn(width, height, stripes).into());
        assert_eq!((photo.luma().dimensions(), photo.luma()[(0, 0)].0), (size, [first]));
    }
}

#[test]
fn ink_on_a_transparent_ground_stays_visible() {
    // The colour under full transparency means nothing, and is often the ink's own.
    for (line, digit) in [(0, 0), (255, 255), (200, 0)] {
        let pixel = |x: u32, _| match x {
            2 => Rgba([digit, digit, digit, 255]),
            _ => Rgba([line, line, line, if x.is_multiple_of(16) { 255 } else { 0 }]),
        };
        let bytes = encoded(&RgbaImage::from_fn(96, 4, pixel).into(), ImageFormat::Png);
        let photo = Photo::decode(&bytes).unwrap();
        let [ground, ink] = [1, 2].map(|x| photo.luma()[(x, 0)][0]);
        assert!(ground.abs_diff(ink) > 200, "{ink} on {ground}");
    }
}

#[test]
fn a_pdf_is_read_a_page_at_a_time() {
    let bytes = pdf(&[0.0, 0.6]);
    assert_eq!(Photo::page_count(&bytes), Ok(2));
    for (page, grey) in [(0, 0), (1, 153)] {
        let photo = Photo::decode_page(&bytes, page).unwrap();
        assert_eq!(quarters(photo.colour()), [[grey; 3], [255; 3], [255; 3], [255; 3]]);
    }
    let error = Photo::decode_page(&bytes, 2).unwrap_err();
    assert_eq!(error.to_string(), "there is no page 3: the file has 2 pages");
}

#[test]
fn a_pdf_whose_drawing_is_damaged_is_refused() {
    let mut bytes = pdf(&[0.0]);
    let rectangle = bytes.windows(3).position(|operator| operator == b" re").unwrap();
    bytes[rectangle + 1] ^= 1;
    assert_eq!(refusal(&bytes), "bad-image");
}

#[test]
fn a_picture_in_a_pdf_is_held_to_the_limit_on_size() {
    let mut pdf = Pdf::new();
    let [catalog, tree, page, picture] = [1, 2, 3, 4].map(Ref::new);
    pdf.catalog(catalog).pages(tree);
    pdf.pages(tree).kids([page]).count(1);
    pdf.page(page).parent(tree).media_box(Rect::new(0.0, 0.0, 64.0, 8.0));
    pdf.image_xobject(picture, &[0]).width(40_000).height(40_000);
    assert_eq!(refusal(&pdf.finish()), "image-too-large");
}

#[test]
fn a_file_that_is_cut_off_is_never_shown_in_part() {
    let mut random = fastrand::Rng::with_seed(1);
    let noise = RgbImage::from_fn(64, 64, |_, _| Rgb([random.u8(..); 3])).into();
    let mut files: Vec<_> = WRITABLE.iter().map(|&format| encoded(&noise, format)).collect();
    files.extend([fixture("progressive.jpg"), fixture("cmyk.jpg"), fixture("card.heic")]);
    files.push(pdf(&[0.0]));
    for (bytes, tenths) in files.iter().flat_map(|bytes| [3, 6, 9].map(|tenths| (bytes, tenths))) {
        let code = refusal(&bytes[..bytes.len() * tenths / 10]);
        assert_eq!(code, "cut-off", "{:?} at {tenths} tenths", Kind::of(bytes));
    }
}

#[test]
fn a_jpeg_needs_its_pixels_but_not_its_end_marker() {
    let card = card(96, 64);
    let bytes = encoded(&card, ImageFormat::Jpeg);
    let (body, end) = bytes.split_at(bytes.len() - 2);
    assert_shows(&Photo::decode(body).unwrap(), &card, "no end");
    assert_shows(&Photo::decode(&[&bytes[..], b"a film"].concat()).unwrap(), &card, "trailer");
    assert!(Photo::decode(&[&body[..body.len() - 40], end].concat()).is_err());
}

#[test]
fn a_size_past_the_limit_is_refused_from_the_header() {
    let mut jpeg = encoded(&card(96, 64), ImageFormat::Jpeg);
    let frame = jpeg.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    jpeg[frame + 5..frame + 9].fill(0x50);
    assert_eq!(refusal(&jpeg), "image-too-large");
    let mut gif = encoded(&card(96, 64), ImageFormat::Gif);
    gif[6..10].fill(0x50);
    assert!(Photo::decode(&gif).unwrap_err().to_string().contains("20560×20560"));
    assert_eq!(check_size(16_320, 15_320), Ok(()));
}

#[test]
fn other_files_are_named_for_what_they_are() {
    assert_eq!(refusal(b""), "empty-file");
    assert_eq!(refusal(b"\0\0\0\x14ftypqt  \0\0\0\0qt  "), "unsupported-image");
    let avif = Photo::decode(&fixture("card.avif")).unwrap_err();
    assert_eq!(avif.to_string(), "gridlens cannot read AVIF files");
    assert!(avif.help(Lang::English).unwrap().contains("magick"));
    for text in ["BM's puzzle of the week\n53..7....", "<?xml?><opensudoku>", "530070000"] {
        assert!(!Photo::recognises(text.as_bytes()));
        assert_eq!(refusal(text.as_bytes()), "not-an-image");
    }
}

#[test]
fn a_decoder_that_panics_gives_an_error() {
    let outcome: Result<(), _> = guarded(Kind::Jpeg, || panic!("a decoder's bug"));
    assert_eq!(outcome.unwrap_err().code(), "bad-image");
}

#[test]
fn a_tiff_is_read_a_page_at_a_time() {
    let bytes = fixture("two-pages.tif");
    assert_eq!((Photo::page_count(&bytes), Photo::pixel_count(&bytes)), (Ok(2), Ok(96 * 64)));
    assert_eq!(Photo::decode(&bytes).unwrap().width(), 8);
    assert_shows(&Photo::decode_page(&bytes, 1).unwrap(), &card(96, 64), "page 2");
    assert_eq!(Photo::decode_page(&bytes, 2).unwrap_err().code(), "no-such-page");
}

#[test]
fn a_tiff_that_has_lost_a_page_is_cut_off() {
    let bytes = fixture("two-pages.tif");
    let number =
        |at: usize, length| bytes[at..][..length].iter().rfold(0, |n, &b| n << 8 | usize::from(b));
    // The links of a BigTIFF.
    let first = number(8, 8);
    let second = number(first + 8 + 20 * number(first, 8), 8);
    assert_eq!(refusal(&bytes[..second]), "cut-off");
    assert_eq!(Photo::page_count(&bytes[..second]).unwrap_err().code(), "cut-off");
}

#[test]
fn stray_bytes_around_a_pdf_are_passed_over_but_half_an_update_is_not() {
    let wrapped = [b"<!-- served -->\n", &pdf(&[0.0])[..], &b"<p>goodbye</p>".repeat(200)].concat();
    assert_eq!(Photo::page_count(&wrapped), Ok(1));
    assert_eq!(refusal(&[&pdf(&[0.0])[..], b"\n9 0 obj\n<< /Length"].concat()), "cut-off");
}

#[test]
fn display_p3_is_drawn_in_its_true_colours() {
    let profile = moxcms::ColorProfile::new_display_p3().encode().unwrap();
    let mut bytes = Vec::new();
    let mut encoder = jpeg_encoder::Encoder::new(&mut bytes, 100);
    encoder.add_icc_profile(&profile).unwrap();
    encoder.encode(&[202, 54, 44].repeat(64), 8, 8, jpeg_encoder::ColorType::Rgb).unwrap();
    let photo = Photo::decode(&bytes).unwrap();
    let part = photo.to_planes(false).unwrap().unwrap().part(0..8, 0..8);
    for found in [&photo.to_rgb().unwrap(), photo.colour(), &part].map(|view| view[(4, 4)].0) {
        assert!((0..3).all(|n| found[n].abs_diff([220, 30, 30][n]) <= 5), "{found:?}");
    }
}

/// Where the body of the first box of this name starts.
fn body_of(file: &[u8], name: &[u8]) -> usize {
    file.windows(4).position(|text| text == name).unwrap() + 4
}

/// A name and a body.
type Property<'a> = (&'a [u8], &'a [u8]);

/// The HEIC card with more properties.
fn heic_with(properties: &[Property<'_>]) -> Vec<u8> {
    let mut file = fixture("card.heic");
    for (number, (name, body)) in (4..).zip(properties) {
        let length = 8 + body.len() as u32;
        let [meta, iprp, ipco, ipma, iloc] =
            [b"meta", b"iprp", b"ipco", b"ipma", b"iloc"].map(|name| body_of(&file, name));
        // The lengths of the boxes around it, and the offset of the pixels.
        let more = length + 1;
        for (at, growth) in [
            (meta - 8, more),
            (iprp - 8, more),
            (ipco - 8, length),
            (ipma - 8, 1),
            (iloc + 12, more),
        ] {
            let grown = u32::from_be_bytes(*file[at..].first_chunk().unwrap()) + growth;
            file[at..at + 4].copy_from_slice(&grown.to_be_bytes());
        }
        file[ipma + 10] += 1;
        file.insert(ipma + 10 + usize::from(number), 0x80 | number);
        file.splice(ipma - 8..ipma - 8, [&length.to_be_bytes(), *name, body].concat());
    }
    file
}

#[test]
fn a_heic_is_cropped_turned_and_mirrored_in_its_own_order() {
    let card = card(96, 64);
    let right_half: Vec<u8> = [48, 1, 64, 1, 24, 1, 0, 1].map(u32::to_be_bytes).concat();
    let cases: [(&[Property<'_>], DynamicImage); 4] = [
        (&[(b"irot", &[3])], card.rotate90()),
        (&[(b"imir", &[0])], card.flipv()),
        (&[(b"irot", &[1]), (b"imir", &[1])], card.rotate270().fliph()),
        (&[(b"clap", &right_half), (b"irot", &[2])], card.crop_imm(48, 0, 48, 64).rotate180()),
    ];
    for (n, (properties, expected)) in cases.iter().enumerate() {
        assert_shows(&Photo::decode(&heic_with(properties)).unwrap(), expected, &n.to_string());
    }
}

#[test]
fn a_heic_that_declares_more_than_it_holds_is_damaged() {
    let mut file = fixture("card.heic");
    let sides = body_of(&file, b"ispe") + 4;
    file[sides..sides + 8].copy_from_slice(&16_000_u32.to_be_bytes().repeat(2));
    assert_eq!(refusal(&file), "bad-image");
}
