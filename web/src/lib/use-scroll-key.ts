import { useLocation } from 'react-router-dom';
import { scrollKeyOf } from './scroll-memory';

export function useScrollKey(): string {
  return scrollKeyOf(useLocation());
}
