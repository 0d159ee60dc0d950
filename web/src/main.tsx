import { QueryClientProvider } from "@tanstack/react-query";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { BrowserRouter } from "react-router";
import { cache } from "./api/cache";
import { adoptAddress } from "./api/signIn";
import { followOtherTabs } from "./api/token";
import { App } from "./app/App";
import "./locales";

followOtherTabs();
addEventListener("hashchange", () => void adoptAddress());
await adoptAddress();

const container = document.getElementById("console");
if (!container) throw new Error("the page has no #console element");

createRoot(container).render(
  <StrictMode>
    <QueryClientProvider client={cache}>
      <BrowserRouter>
        <App />
      </BrowserRouter>
    </QueryClientProvider>
  </StrictMode>,
);
