import { returned } from "@/orders";

const shop = { town: "Alden" };

export const Returns = () => (
  <ul>
    {returned().map(({ id, town, amount }) => (
      <li key={id}>
        {town === shop.town ? "Here" : town}: {amount.toFixed(2)}
      </li>
    ))}
  </ul>
);
