import { useEffectEvent, useLayoutEffect } from 'react';

/** Hands over what was typed into a field before the page came alive, which React would wipe. */
export function useEarlyInput(id: string, onInput: (text: string) => void): void {
  const handOver = useEffectEvent(onInput);
  useLayoutEffect(() => {
    const field = document.getElementById(id) as HTMLInputElement | null;
    if (field?.value && field.defaultValue === '') {
      handOver(field.value);
    }
  }, [id]);
}
