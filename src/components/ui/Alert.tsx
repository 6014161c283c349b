import type { ReactNode } from 'react';

/** Says what is wrong, and is read out at once. With nothing to say, it draws nothing. */
export const Alert = ({ children }: { children: ReactNode }): ReactNode =>
  children && (
    <p className="callout wrong" role="alert">
      {children}
    </p>
  );
