import { useLayoutEffect, useState } from "preact/hooks";
import { IconButton } from "../controls.tsx";
import { count } from "../words.ts";
import type { Player } from "./player.ts";

const SPEEDS = [0.25, 0.5, 1, 2, 4];

export function Transport({ player }: { player: Player }) {
  const [speed, setSpeed] = useState(1);
  const [, setShown] = useState("");
  useLayoutEffect(() => {
    // The player reports every frame, but only these two are on show.
    const refresh = () => setShown(`${player.round} ${player.isPlaying}`);
    refresh();
    return player.subscribe(refresh);
  }, [player]);
  useLayoutEffect(() => {
    player.speed = speed;
  }, [player, speed]);
  const { round, rounds, isPlaying } = player;
  const disabled = rounds === 0;
  return (
    <fieldset class="transport" aria-label="Playback">
      <div class="group">
        <IconButton icon="back" label="Previous round" disabled={disabled} onClick={() => player.step(-1)} />
        <IconButton
          icon={isPlaying ? "pause" : "play"}
          label={isPlaying ? "Pause" : "Play"}
          class="primary"
          disabled={disabled}
          onClick={() => (isPlaying ? player.pause() : player.play())}
        />
        <IconButton icon="forward" label="Next round" disabled={disabled} onClick={() => player.step(1)} />
      </div>
      <input
        type="range"
        aria-label="Round"
        max={rounds}
        value={round}
        disabled={disabled}
        onInput={(event) => player.seek(event.currentTarget.valueAsNumber)}
      />
      <span class="position">
        {count(round)} / {count(rounds)}
      </span>
      <select aria-label="Speed" value={speed} onChange={(event) => setSpeed(Number(event.currentTarget.value))}>
        {SPEEDS.map((choice) => (
          <option key={choice} value={choice}>
            {choice}×
          </option>
        ))}
      </select>
    </fieldset>
  );
}
