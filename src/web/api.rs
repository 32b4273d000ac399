//! Offers each operation of `app` as a route under `/api`, once there is room for its work.

use std::sync::Arc;

use axum::Router;
use axum::extract::{FromRequestParts, RawPathParams, State};
use axum::http::request::Parts;
use axum::http::{HeaderName, HeaderValue, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodFilter, on};

use super::admission::{Admission, MEGABYTE, Need};
use super::failure::Failure;
use super::upload::Upload;
use crate::app::{Call, Operation, Options, Reply, Work};
use crate::vision::Photo;

/// The most memory that decoding takes for each pixel.
const BYTES_PER_PIXEL: usize = 8;
/// What finding and reading a grid take, whatever the photo's size.
const READING_BYTES: usize = 32 * MEGABYTE;
/// A canvas, its encoding, and a frame or page being built.
const EXPORT_BYTES: usize = 128 * MEGABYTE;

pub(super) fn routes(admission: Arc<Admission>) -> Router {
    let add = |router: Router<Arc<Admission>>, &operation: &Operation| {
        let method = if operation.is_lookup { MethodFilter::GET } else { MethodFilter::POST };
        let handler =
            move |State(admission), call, upload| serve(operation, admission, call, upload);
        router.route(&format!("/{}", operation.name), on(method, handler))
    };
    Operation::ALL.iter().fold(Router::new(), add).with_state(admission)
}

async fn serve(
    operation: Operation,
    admission: Arc<Admission>,
    call: Call,
    upload: Upload,
) -> Result<Reply, Failure> {
    let call = Call { input: Arc::clone(&upload.bytes), ..call };
    let need = match operation.work {
        // It never waits behind other work, nor for a thread.
        Work::Instant => return Ok(operation.run(&call)?),
        Work::Search => Need::Search,
        Work::Input => need_of_input(&admission, &call).await?,
    };
    let work = move |stop| {
        // The upload's room is taken for as long as its bytes are in use.
        let _upload = upload;
        operation.run(&Call { stop, ..call })
    };
    admission.run(need, work).await
}

/// What the input's header, and the export, say that the work will take.
async fn need_of_input(admission: &Admission, call: &Call) -> Result<Need, Failure> {
    let drawing = call.options.export.map(|_| EXPORT_BYTES);
    if !Photo::recognises(&call.input) {
        return Ok(drawing.map_or(Need::Search, |bytes| Need::Photo { bytes }));
    }
    let file = Arc::clone(&call.input);
    let pixels = admission.run(Need::Moment, move |_| Photo::pixel_count(&file)).await?;
    let reading = (pixels as usize).saturating_mul(BYTES_PER_PIXEL) + READING_BYTES;
    Ok(Need::Photo { bytes: reading + drawing.unwrap_or(0) })
}

/// All of a call that the address says. The guard has chosen the language.
impl<S: Send + Sync> FromRequestParts<S> for Call {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Failure> {
        let options = Options::from_query(parts.uri.query().unwrap_or_default())?;
        let path = RawPathParams::from_request_parts(parts, state).await.ok();
        let topic = path.iter().flatten().next().map(|(_, topic)| topic.to_owned());
        let lang = parts.extensions.get().copied().unwrap_or_default();
        Ok(Self { options, topic, lang, parallel: true, ..Self::default() })
    }
}

impl IntoResponse for Reply {
    fn into_response(self) -> Response {
        let media_type = HeaderValue::from_static(self.media_type);
        let mut response = ([(header::CONTENT_TYPE, media_type)], self.bytes).into_response();
        let size =
            self.photo_size.and_then(|[w, h]| HeaderValue::try_from(format!("{w}x{h}")).ok());
        response
            .headers_mut()
            .extend(size.map(|size| (HeaderName::from_static("photo-size"), size)));
        response
    }
}
