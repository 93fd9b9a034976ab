import rows from "@/data/orders.json";

export interface Order {
  id: number;
  town: string;
  status: string;
  amount: number;
}

const orders: Order[] = rows;

export const returned = (): Order[] => orders.filter((order) => order.status === "returned");
