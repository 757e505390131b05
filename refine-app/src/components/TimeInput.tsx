import { Input } from "antd";
import { type ComponentProps, lazy, Suspense } from "react";

// antd's picker is large, and most lists show none.
const pickers = () => import("./timePickers");
const TimePicker = lazy(async () => ({ default: (await pickers()).TimePicker }));
const RangePicker = lazy(async () => ({ default: (await pickers()).RangePicker }));

/** Holds the picker's place, so that nothing moves when it arrives. */
const placeholder = <Input disabled aria-hidden />;

export function TimeInput(props: ComponentProps<typeof TimePicker>) {
  return (
    <Suspense fallback={placeholder}>
      <TimePicker {...props} />
    </Suspense>
  );
}

export function DateRangeInput(props: ComponentProps<typeof RangePicker>) {
  return (
    <Suspense fallback={placeholder}>
      <RangePicker {...props} />
    </Suspense>
  );
}
