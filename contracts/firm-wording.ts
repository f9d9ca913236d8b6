import type { Firm } from "./firm.ts";

export const inOneLine = (address: string): string => address.split(/\s*,?\s*\n\s*/).join(", ");

export const postalAddress = ({ offices }: Firm): string => inOneLine(offices[0]?.address ?? "");

export const emergencyNumber = ({ emergencyPhone, phone }: Firm): string => emergencyPhone ?? phone;
