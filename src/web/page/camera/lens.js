// The device's camera: borrowing it, and copying its frames.

/** Cells are then sharp enough to read, and a frame is light enough to follow. */
const LONGEST_SIDE = 1280;

export const FRAME_SETTINGS = { willReadFrequently: true, alpha: false };

/** Browsers offer it only over HTTPS, or on this computer. */
export const hasCamera = () => Boolean(navigator.mediaDevices?.getUserMedia);

/**
 * Shows the back camera in `video`, and gives it back when `signal` aborts.
 * @param {HTMLVideoElement} video
 * @param {AbortSignal} signal
 * @param {() => void} lost called if it is unplugged, or taken by another app
 */
export async function borrow(video, signal, lost) {
  const wishes = { facingMode: "environment", width: LONGEST_SIDE, height: 720 };
  const stream = await navigator.mediaDevices.getUserMedia({ video: wishes });
  const giveBack = () => {
    stream.getTracks().forEach((track) => track.stop());
    if (video.srcObject === stream) video.srcObject = null;
  };
  // The user may have left while the browser was asking for their permission.
  if (signal.aborted) return giveBack();
  signal.addEventListener("abort", giveBack);
  stream.getVideoTracks()[0].addEventListener("ended", lost);
  video.srcObject = stream;
  await video.play();
}

/**
 * Waits until `video` shows a new frame.
 * @param {HTMLVideoElement} video
 */
export function nextFrame(video) {
  const wait = video.requestVideoFrameCallback?.bind(video) ?? requestAnimationFrame;
  return new Promise((resolve) => wait(resolve));
}

/**
 * A canvas's context, at the given size. Resizing is slow, so it is done only when needed.
 * @param {HTMLCanvasElement} canvas
 * @param {{width: number, height: number}} size
 * @param {CanvasRenderingContext2DSettings} [settings]
 */
export function sized(canvas, { width, height }, settings) {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", settings));
}

/**
 * Copies to `canvas` the part of the picture that is on the screen, so that no puzzle is read
 * that the user cannot see.
 * @param {HTMLVideoElement} video
 * @param {HTMLCanvasElement} canvas
 * @returns {boolean} whether there is a picture yet
 */
export function grab(video, canvas) {
  const { videoWidth, videoHeight, clientWidth, clientHeight } = video;
  const cover = Math.min(videoWidth / clientWidth, videoHeight / clientHeight);
  const [across, down] = [clientWidth * cover, clientHeight * cover];
  if (!(across >= 1 && down >= 1)) return false;
  const scale = Math.min(1, LONGEST_SIDE / Math.max(across, down));
  const [width, height] = [Math.round(across * scale), Math.round(down * scale)];
  const context = sized(canvas, { width, height }, FRAME_SETTINGS);
  const [left, top] = [videoWidth - across, videoHeight - down].map((n) => Math.round(n / 2));
  context.drawImage(video, left, top, width / scale, height / scale, 0, 0, width, height);
  return true;
}
