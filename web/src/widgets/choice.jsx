import "./choice.css";

/**
 * A row of joined buttons, of which one is chosen.
 * @template {string | number} T
 * @param {object} props
 * @param {string} props.label
 * @param {readonly (readonly [value: T, label: string])[]} props.options
 * @param {T} props.value
 * @param {(value: T) => void} props.onChange
 */
export function Choice({ label, options, value, onChange }) {
  return (
    <fieldset class="choice" aria-label={label}>
      {options.map(([option, words]) => (
        <button
          key={option}
          type="button"
          aria-pressed={option === value}
          onClick={() => onChange(option)}
        >
          {words}
        </button>
      ))}
    </fieldset>
  );
}
