import { stepAt, type Timeline } from '@shared/diagram/timeline';

const SPEEDS = [1, 1.5, 2, 0.5];

/**
 * Where a diagram's animation stands. It lives outside React, so that a frame redraws the picture
 * and the slider and nothing else.
 */
export class Playback {
  time = 0;
  speed = 1;
  playing: boolean;
  private readonly listeners = new Set<() => void>();

  constructor(
    readonly timeline: Timeline,
    autoPlay: boolean,
  ) {
    this.playing = autoPlay && timeline.duration > 0;
  }

  get step(): number {
    return stepAt(this.timeline, this.time);
  }

  get ended(): boolean {
    return this.time >= this.timeline.duration;
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  toggle(): void {
    this.playing = !this.playing;
    this.goTo(this.playing && this.ended ? 0 : this.time);
  }

  /** Pauses, because whoever picks a moment wants to look at it. */
  seek(time: number): void {
    this.playing = false;
    this.goTo(time);
  }

  previous(): void {
    // The final positions are a stop of their own, after the last step's start.
    this.seek(this.timeline.steps[this.ended ? this.step : this.step - 1]?.start ?? 0);
  }

  next(): void {
    this.seek(this.timeline.steps[this.step]?.end ?? 0);
  }

  changeSpeed(): void {
    this.speed = SPEEDS[SPEEDS.indexOf(this.speed) + 1] ?? 1;
    this.goTo(this.time);
  }

  advance(seconds: number, loop: boolean): void {
    if (!this.playing) return;
    const time = this.time + seconds * this.speed;
    const isOver = time >= this.timeline.duration;
    this.playing = loop || !isOver;
    this.goTo(loop && isOver ? 0 : time);
  }

  private goTo(time: number): void {
    this.time = Math.max(0, Math.min(time, this.timeline.duration));
    for (const listener of this.listeners) listener();
  }
}
