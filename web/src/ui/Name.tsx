import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { PersonNameDocument } from "../api/generated";
import { request } from "../api/request";

/** The name that the identity provider gives a subject, or else the subject. It is read once. */
export function useName(subject: string | null | undefined): string {
  const { data } = useQuery({
    queryKey: ["name", subject],
    queryFn: () => request(PersonNameDocument, { subject: subject ?? "" }),
    enabled: Boolean(subject),
    staleTime: "static",
    gcTime: Infinity,
  });
  return data?.person?.name ?? subject ?? "";
}

/** Two people can have one name, so the subject is its title. */
export function Name({ of }: { of: string }): ReactNode {
  return <bdi title={of}>{useName(of)}</bdi>;
}
