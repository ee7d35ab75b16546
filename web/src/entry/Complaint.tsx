export function Complaint({ text }: { text: string | null }) {
  if (text === null) return null;
  return (
    <p class="complaint" role="alert">
      {text}
    </p>
  );
}
