/** A thin bar beside a figure that the text gives as well. `share` runs from 0 to 1. */
export function Meter({ share }: { share: number }) {
  return (
    <span aria-hidden className="block h-1.5 overflow-hidden rounded-full bg-night-600">
      <span
        className="block h-full rounded-full bg-accent"
        style={{ width: `${Math.min(share, 1) * 100 || 0}%` }}
      />
    </span>
  );
}
