import { useCallback, useMemo, useState } from "react";
import { useLocation, useNavigate } from "react-router";

/**
 * Filters kept in the query string, where a value at its default is left out.
 *
 * @example const [filters, setFilters] = useUrlFilters({ search: "", effect: "" });
 */
export function useUrlFilters<Name extends string>(
  defaultValues: Readonly<Record<Name, string>>,
): [Record<Name, string>, (changes: Partial<Record<Name, string | null>>) => void] {
  const [defaults] = useState(defaultValues);
  const { search } = useLocation();
  const navigate = useNavigate();

  // The router updates in a transition, too late for a text field: its caret would jump and keys be lost.
  const [typed, setTyped] = useState({ over: search, search });
  if (typed.over !== search) setTyped({ over: search, search: window.location.search });

  const filters = useMemo(() => {
    const query = new URLSearchParams(typed.search);
    const names = Object.keys(defaults) as Name[];
    return Object.fromEntries(names.map((name) => [name, query.get(name) ?? defaults[name]]));
  }, [typed.search, defaults]);

  const setFilters = useCallback(
    (changes: Partial<Record<Name, string | null>>) => {
      const query = new URLSearchParams(window.location.search);
      for (const name of Object.keys(changes) as Name[]) {
        const value = changes[name] ?? defaults[name];
        if (value === defaults[name]) query.delete(name);
        else query.set(name, value);
      }
      setTyped(({ over }) => ({ over, search: `?${query}` }));
      void navigate(
        { search: `${query}`, hash: window.location.hash },
        { replace: true, preventScrollReset: true },
      );
    },
    [navigate, defaults],
  );

  return [filters as Record<Name, string>, setFilters];
}
