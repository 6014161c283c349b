import { useRef, type DOMAttributes, type PointerEvent } from 'react';

/** A shaky tap strays less than this, in pixels. */
const LEAST_DRAG = 28;

/** Handlers for a row of buttons, that let one be dragged to another's place. */
export function useDrag(onMove?: (from: number, to: number) => void): DOMAttributes<HTMLElement> {
  const drag = useRef<{ button: HTMLElement; x: number; y: number; isMoving: boolean }>(null);
  const wasDragged = useRef(false);

  function drop({ currentTarget, clientX, clientY, type }: PointerEvent<HTMLElement>): void {
    const { button, isMoving } = drag.current ?? {};
    drag.current = null;
    if (!button || !isMoving) return;
    wasDragged.current = true;
    button.style.translate = button.style.zIndex = '';
    const buttons: Element[] = [...currentTarget.querySelectorAll('button')];
    const to = buttons.findIndex((each) => document.elementsFromPoint(clientX, clientY).includes(each));
    if (to >= 0 && type === 'pointerup') onMove?.(buttons.indexOf(button), to);
  }

  if (!onMove) return {};
  return {
    onPointerDown({ target, clientX: x, clientY: y }) {
      const button = target instanceof Element && target.closest('button');
      drag.current = button ? { button, x, y, isMoving: false } : null;
      wasDragged.current = false;
    },
    onPointerMove({ clientX, clientY, pointerId, buttons }) {
      const held = drag.current;
      if (!held || buttons === 0) return;
      const [x, y] = [clientX - held.x, clientY - held.y];
      if (!(held.isMoving ||= Math.hypot(x, y) > LEAST_DRAG)) return;
      held.button.setPointerCapture(pointerId);
      Object.assign(held.button.style, { translate: `${x}px ${y}px`, zIndex: 2 });
    },
    onPointerUp: drop,
    onPointerCancel: drop,
    // Letting go of a dragged tile does not choose it. A click from the keyboard has no count.
    onClickCapture: (event) => wasDragged.current && event.detail > 0 && event.stopPropagation(),
  };
}
