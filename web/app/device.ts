// What stage mode asks of the device: a full screen, a screen that stays awake, and speech. A
// browser may lack any of these, or refuse them.

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { currentLanguage } from "./wording";

/** Drops a promise's failure, since the page works without whatever the browser refused. */
const ignore = (): undefined => undefined;

/** Fills the screen, if it can. Browsers allow this only in answer to a tap or a key press. */
export function enterFullScreen(): void {
  if (document.fullscreenEnabled) document.documentElement.requestFullscreen().catch(ignore);
}

export function leaveFullScreen(): void {
  if (document.fullscreenElement) document.exitFullscreen().catch(ignore);
}

function canEnterFullScreen(): boolean {
  return document.fullscreenEnabled && !document.fullscreenElement;
}

/** Whether the page could fill the screen, and doesn't yet. */
export function useCanEnterFullScreen(): boolean {
  const [canEnter, setCanEnter] = useState(canEnterFullScreen);
  useEffect(() => {
    const follow = (): void => setCanEnter(canEnterFullScreen());
    document.addEventListener("fullscreenchange", follow);
    follow();
    return () => document.removeEventListener("fullscreenchange", follow);
  }, []);
  return canEnter;
}

/** The latest wake lock. The browser releases it whenever the tab is hidden. */
let wakeLock: WakeLockSentinel | undefined;
/** The request for one that is under way, if any. */
let wakeRequest: Promise<void> | undefined;

function isAwake(): boolean {
  return wakeLock?.released === false;
}

/**
 * Asks for the screen to stay on, unless it will already. WebKit agrees only in answer to a tap, and
 * going full screen uses the tap up, so this must be called first.
 */
export async function keepAwake(): Promise<void> {
  if (isAwake() || document.hidden) return;
  wakeRequest ??= navigator.wakeLock
    ?.request("screen")
    .then((lock) => void (wakeLock = lock), ignore)
    .finally(() => (wakeRequest = undefined));
  await wakeRequest;
}

async function letSleep(): Promise<void> {
  await wakeRequest;
  await wakeLock?.release().catch(ignore);
}

/** Keeps the screen on while the component lasts. Returns false while the browser won't. */
export function useWakeLock(): boolean {
  const [isGranted, setGranted] = useState(true);
  useLayoutEffect(() => {
    async function renew(): Promise<void> {
      await keepAwake();
      setGranted(isAwake());
    }
    document.addEventListener("visibilitychange", renew);
    // In the capture phase, this runs before a button that goes full screen.
    addEventListener("click", renew, { capture: true });
    void renew();
    return () => {
      document.removeEventListener("visibilitychange", renew);
      removeEventListener("click", renew, { capture: true });
      void letSleep();
    };
  }, []);
  return isGranted;
}

export function canSpeak(): boolean {
  return window.speechSynthesis !== undefined;
}

/** A voice for the page's language that needs no network, if the device has one. */
function offlineVoice(): SpeechSynthesisVoice | undefined {
  const voices = speechSynthesis.getVoices();
  return voices.find((voice) => voice.localService && voice.lang.startsWith(currentLanguage()));
}

/** Says some text aloud, cutting off any other. iOS speaks only in answer to a tap or a key. */
export function speak(text: string): void {
  if (!canSpeak()) return;
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = currentLanguage();
  utterance.voice = offlineVoice() ?? null;
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}
