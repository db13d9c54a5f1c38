// What a stage asks of the device. A browser may lack any of it, or refuse it.

import { useEffect, useState } from "preact/hooks";

const ignore = (): void => undefined;

/** Browsers allow this only in answer to a tap or a key. */
export function enterFullScreen(): void {
  if (document.fullscreenEnabled) document.documentElement.requestFullscreen().catch(ignore);
}

export function leaveFullScreen(): void {
  if (document.fullscreenElement) document.exitFullscreen().catch(ignore);
}

/** Whether the page could fill the screen, and doesn't. */
export function useCouldFillScreen(): boolean {
  const read = (): boolean => document.fullscreenEnabled && !document.fullscreenElement;
  const [could, setCould] = useState(read);
  useEffect(() => {
    const follow = (): void => setCould(read());
    document.addEventListener("fullscreenchange", follow);
    follow();
    return () => document.removeEventListener("fullscreenchange", follow);
  }, []);
  return could;
}

/** Keeps the screen on while the component lasts. Returns false if the browser won't. */
export function useWakeLock(): boolean {
  const [isGranted, setGranted] = useState(true);
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const request = async (): Promise<WakeLockSentinel | undefined> => {
      const granted = await navigator.wakeLock?.request("screen").catch(() => undefined);
      setGranted(granted !== undefined);
      return granted;
    };
    const release = (): void => void lock?.then((held) => held?.release()).catch(ignore);
    // The browser takes the lock back whenever the tab is hidden.
    const renew = (): void => {
      release();
      lock = document.hidden ? undefined : request();
    };
    document.addEventListener("visibilitychange", renew);
    renew();
    return () => {
      document.removeEventListener("visibilitychange", renew);
      release();
    };
  }, []);
  return isGranted;
}

export const canSpeak = (): boolean => window.speechSynthesis !== undefined;

/** Prefers a voice that needs no network. iOS speaks only in answer to a tap or a key. */
export function speak(text: string): void {
  if (!canSpeak()) return;
  const words = new SpeechSynthesisUtterance(text);
  words.lang = "en";
  words.voice =
    speechSynthesis.getVoices().find((voice) => voice.localService && /^en/.test(voice.lang)) ??
    null;
  speechSynthesis.cancel();
  speechSynthesis.speak(words);
}
