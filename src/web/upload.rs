//! The body of a request: held in memory only, and only where there is room for it.

use std::sync::Arc;
use std::time::Duration;

use axum::body::{Body, HttpBody};
use axum::extract::{FromRequest, Request};
use axum::http::{StatusCode, header};
use http_body_util::BodyExt;
use tokio::sync::OwnedSemaphorePermit;
use tokio::time::timeout;

use super::admission::Admission;
use super::failure::Failure;
use crate::app::{INPUT_LIMIT, errors};

/// A phone that has left the network says no goodbye.
const SILENCE_LIMIT: Duration = Duration::from_secs(20);
/// A puzzle as text is smaller than this, so play never waits behind photos.
const SMALL: usize = 64 << 10;

pub(super) struct Upload {
    pub(super) bytes: Arc<Vec<u8>>,
    _room: OwnedSemaphorePermit,
}

impl FromRequest<Arc<Admission>> for Upload {
    type Rejection = Failure;

    async fn from_request(request: Request, admission: &Arc<Admission>) -> Result<Self, Failure> {
        let waits_for_leave = request.headers().contains_key(header::EXPECT);
        let mut body = request.into_body();
        let declared = body.size_hint().exact().map(|size| size.try_into().unwrap_or(usize::MAX));
        let room = match declared.unwrap_or(INPUT_LIMIT) {
            ..=SMALL => admission.hold(0).await,
            size @ ..=INPUT_LIMIT => admission.hold(size).await,
            _ => Err(errors::too_large().into()),
        };
        if room.is_err() && !waits_for_leave {
            discard(&mut body).await;
        }
        Ok(Self { _room: room?, bytes: receive(body, declared.unwrap_or(0)).await?.into() })
    }
}

async fn receive(mut body: Body, expected: usize) -> Result<Vec<u8>, Failure> {
    let cut_off = || Failure::new(StatusCode::BAD_REQUEST, "cut-off");
    let mut bytes = Vec::with_capacity(expected);
    while let Some(frame) = timeout(SILENCE_LIMIT, body.frame()).await.map_err(|_| cut_off())? {
        let data = frame.map_err(|_| cut_off())?.into_data().unwrap_or_default();
        if bytes.len() + data.len() > INPUT_LIMIT {
            discard(&mut body).await;
            return Err(errors::too_large().into());
        }
        bytes.extend_from_slice(&data);
    }
    Ok(bytes)
}

/// Browsers read no answer until they have sent everything. Without this they would see a
/// broken connection, and not the reason.
async fn discard(body: &mut Body) {
    let _ = timeout(SILENCE_LIMIT, async { while let Some(Ok(_)) = body.frame().await {} }).await;
}
