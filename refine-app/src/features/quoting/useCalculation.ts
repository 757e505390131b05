import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";

import type { Calculation, Figures, TypedPrice } from "@/generated/types";
import { api } from "@/providers";
import { KEPT } from "@/providers/cache";

const PAUSE = 250;

export type Priced = TypedPrice & { key: number | string };
export type Calculated = {
  /** Undefined while it would be that of other prices. */
  sums: Calculation | undefined;
  figuresOf: (line: Priced) => Figures | undefined;
};

/** The server's figures for prices as they are typed. */
export function useCalculation(lines: readonly Priced[]): Calculated {
  const typed = JSON.stringify(lines);
  const [settled, setSettled] = useState(typed);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(typed), PAUSE);
    return () => clearTimeout(timer);
  }, [typed]);

  const { data, isPlaceholderData } = useQuery({
    queryKey: ["calculation", settled],
    queryFn: async () => {
      const sent: Priced[] = JSON.parse(settled);
      const sums = await api.post("productSupplierQuoted/calculate", { body: { lines: sent } });
      return { sums, byLine: new Map(sent.map((line, index) => [identityOf(line), sums.lines[index]])) };
    },
    placeholderData: keepPreviousData,
    gcTime: 0,
    meta: KEPT,
  });
  return {
    sums: settled === typed && !isPlaceholderData ? data?.sums : undefined,
    figuresOf: (line) => data?.byLine.get(identityOf(line)),
  };
}

function identityOf({ key, price, includesTax, rate, quantity }: Priced): string {
  return [key, price, includesTax, rate, quantity].join();
}

/** A quote's price as its supplier typed it, for some other quantity. */
export function priceOf(quote: Figures): Omit<TypedPrice, "quantity"> {
  const { includesTax, invoiceRate: rate } = quote;
  return { price: includesTax ? quote.invoiceQuoted : quote.quoted, includesTax, rate };
}
