import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";

import type { Calculation, Figures, TypedPrice } from "@/generated/types";
import { api } from "@/providers";

const PAUSE = 250;

export type Priced = TypedPrice & { key: number | string };
export type Calculated = {
  /** Undefined while it would be that of other prices. */
  sums: Calculation | undefined;
  figuresOf: (line: Priced) => Figures | undefined;
};

/** The server's figures for prices as they are typed. Memoise `lines`. */
export function useCalculation(lines: readonly Priced[]): Calculated {
  const [settled, setSettled] = useState(lines);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(lines), PAUSE);
    return () => clearTimeout(timer);
  }, [lines]);

  const { data, isPlaceholderData } = useQuery({
    queryKey: ["calculation", settled],
    queryFn: async () => {
      const sums = await api.post("productSupplierQuoted/calculate", { body: { lines: [...settled] } });
      return { sums, byLine: new Map(settled.map((line, index) => [identityOf(line), sums.lines[index]])) };
    },
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  return {
    sums: settled === lines && !isPlaceholderData ? data?.sums : undefined,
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
