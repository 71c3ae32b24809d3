import type { ComponentProps, ReactNode } from 'react';

interface FilePickerProps extends Pick<ComponentProps<'input'>, 'ref' | 'accept' | 'multiple'> {
  onPick: (files: File[]) => void;
}

/** Hidden: a button opens it with `click()`. */
export function FilePicker({ onPick, ...input }: FilePickerProps): ReactNode {
  return (
    <input
      hidden
      type="file"
      onChange={({ target }) => {
        onPick(Array.from(target.files ?? []));
        // Otherwise picking the same file again would do nothing.
        target.value = '';
      }}
      {...input}
    />
  );
}
