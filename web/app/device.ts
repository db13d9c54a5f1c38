// What stage mode asks of the device: a full screen, a screen that stays awake, and speech. A
// browser may lack any of these, or refuse them.

import { useEffect, useState } from "preact/hooks";
import { LOCALE } from "./wording";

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

/** Keeps the screen on while the component lasts. Returns false if the browser won't. */
export function useWakeLock(): boolean {
  const [isGranted, setGranted] = useState(true);
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;

    async function request(): Promise<WakeLockSentinel | undefined> {
      const granted = await navigator.wakeLock?.request("screen").catch(ignore);
      setGranted(granted !== undefined);
      return granted;
    }
    function release(): void {
      lock?.then((granted) => granted?.release()).catch(ignore);
    }
    /** Asks for a fresh lock, unless the tab is hidden. */
    function renew(): void {
      release();
      lock = document.hidden ? undefined : request();
    }

    // The browser takes the lock back whenever the tab is hidden.
    document.addEventListener("visibilitychange", renew);
    renew();
    return () => {
      document.removeEventListener("visibilitychange", renew);
      release();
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
  return voices.find((voice) => voice.localService && voice.lang.startsWith(LOCALE));
}

/** Says some text aloud, cutting off any other. iOS speaks only in answer to a tap or a key. */
export function speak(text: string): void {
  if (!canSpeak()) return;
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = LOCALE;
  utterance.voice = offlineVoice() ?? null;
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}
