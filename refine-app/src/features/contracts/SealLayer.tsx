import { type KeyboardEvent, type MouseEvent, type PointerEvent, useRef } from "react";

import { t } from "@/locales";

import { onPage, type Place, type Size } from "./placing";

const STEP = 0.01;
const MOVES: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-STEP, 0],
  ArrowRight: [STEP, 0],
  ArrowUp: [0, -STEP],
  ArrowDown: [0, STEP],
};

type Props = {
  page: Size & { number: number };
  image: string;
  /** The seal's width, in points. */
  across: number;
  place?: Place;
  onPlace: (place: Place) => void;
};

/** Over one page. A click puts the seal there, and it can then be dragged, or moved with the arrows. */
export function SealLayer({ page, image, across, place, onPlace }: Props) {
  const layer = useRef<HTMLDivElement>(null);
  const put = (x: number, y: number) => onPlace(onPage({ page: page.number, x, y }, page, across));
  function putAt({ clientX, clientY }: MouseEvent) {
    const box = layer.current!.getBoundingClientRect();
    put((clientX - box.left) / box.width, (clientY - box.top) / box.height);
  }
  function drag(event: PointerEvent) {
    if (event.currentTarget.hasPointerCapture(event.pointerId)) putAt(event);
  }
  function nudge(event: KeyboardEvent) {
    const move = MOVES[event.key];
    if (!move || !place) return;
    event.preventDefault();
    put(place.x + move[0], place.y + move[1]);
  }
  return (
    <div ref={layer} className="seal-layer" role="presentation" onClick={putAt}>
      {place?.page === page.number && (
        <button
          type="button"
          className="seal"
          aria-label={t("印章，可拖动或用方向键移动")}
          style={{ left: `${place.x * 100}%`, top: `${place.y * 100}%`, width: `${(across / page.width) * 100}%` }}
          onClick={(event) => event.stopPropagation()}
          onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
          onPointerMove={drag}
          onKeyDown={nudge}
        >
          <img src={image} alt="" draggable={false} />
        </button>
      )}
    </div>
  );
}
