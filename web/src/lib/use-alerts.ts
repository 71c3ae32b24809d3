import { useEffect } from 'react';

/** Each pattern is milliseconds on, off, on and so forth. */
const ALERTS = {
  soft: { hertz: 1300, pattern: [150, 100, 150] },
  loud: { hertz: 2200, pattern: [300, 150, 300, 150, 900] },
};

let audio: AudioContext | undefined;
let wasTapped = false;

/** Browsers allow sound and vibration only after a tap, and an iPhone forgets that when it sleeps. */
function enableAlerts(): void {
  wasTapped = true;
  audio ??= new AudioContext();
  audio.resume().catch(() => undefined);
}

function playAlert(kind: keyof typeof ALERTS): void {
  const { hertz, pattern } = ALERTS[kind];
  if (wasTapped && 'vibrate' in navigator) navigator.vibrate(pattern);
  if (!audio) return;
  let time = audio.currentTime;
  for (const [at, length] of pattern.entries()) {
    if (at % 2 === 0) {
      const tone = new OscillatorNode(audio, { type: 'triangle', frequency: hertz });
      tone.connect(audio.destination);
      tone.start(time);
      tone.stop(time + length / 1000);
    }
    time += length / 1000;
  }
}

/** Returns the function that sounds and buzzes. */
export function useAlerts(): typeof playAlert {
  useEffect(() => {
    // The first tap is on the button that started the clock, or any after a reload.
    if ('userActivation' in navigator && navigator.userActivation.isActive) enableAlerts();
    document.addEventListener('click', enableAlerts);
    return () => document.removeEventListener('click', enableAlerts);
  }, []);
  return playAlert;
}
