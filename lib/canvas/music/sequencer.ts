import { playNote } from './instruments';
import { barsIn, type Intensity, notesIn, type Theme } from './score';

const ECHO = { beats: 0.75, gain: 0.28, feedback: 0.4, hertz: 2400, pan: 0.7 };

/** Plays a theme round and round into `output`, live or into an offline context. */
export class Sequencer {
  readonly output: GainNode;
  private readonly echo: AudioNode;
  private readonly beatSeconds: number;
  /** The next beat to schedule, and its time on the audio clock. */
  private beat = 0;
  private time = 0;

  constructor(
    private readonly audio: BaseAudioContext,
    private readonly theme: Theme,
  ) {
    this.beatSeconds = 60 / theme.beatsPerMinute;
    this.output = new GainNode(audio);
    this.echo = createEcho(this.output, ECHO.beats * this.beatSeconds);
  }

  /** Schedules the beats that begin within `seconds`. After a gap it goes on where it stopped. */
  playAhead(seconds: number, intensity: Intensity): void {
    const { theme, beatSeconds } = this;
    const now = this.audio.currentTime;
    for (
      this.time = Math.max(this.time, now);
      this.time < now + seconds;
      this.time += beatSeconds
    ) {
      const notes = notesIn(theme, Math.floor(this.beat / theme.beatsPerBar));
      for (const { part, pitch, beat, beats, gain } of notes) {
        if (Math.floor(beat) === this.beat && part.intensities.includes(intensity)) {
          const hertz = 440 * 2 ** ((pitch - 69) / 12);
          const start = this.time + (beat - this.beat) * beatSeconds;
          const note = { hertz, start, seconds: beats * beatSeconds, gain };
          playNote(part.instrument, note, this.output, this.echo);
        }
      }
      this.beat = (this.beat + 1) % (barsIn(theme) * theme.beatsPerBar);
    }
  }
}

/** Answers from the left and the right by turns. Gives its input. */
function createEcho(output: AudioNode, delayTime: number): AudioNode {
  const audio = output.context;
  const input = new GainNode(audio, { gain: ECHO.gain });
  const muffled = input.connect(new BiquadFilterNode(audio, { frequency: ECHO.hertz, Q: -3 }));
  let last: AudioNode = muffled;
  for (const pan of [-ECHO.pan, ECHO.pan]) {
    const delay = last.connect(new DelayNode(audio, { delayTime }));
    delay.connect(new StereoPannerNode(audio, { pan })).connect(output);
    last = delay.connect(new GainNode(audio, { gain: ECHO.feedback }));
  }
  last.connect(muffled);
  return input;
}
