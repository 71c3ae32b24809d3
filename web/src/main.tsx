import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter, RouterProvider } from 'react-router-dom';
import { queryClient } from '@/api/query-client';
import { takeFirstData } from '@/app/first-data';
import { routes } from '@/app/router';
import { startOfflineSupport } from '@/features/offline/offline-support';
import './theme.css';

startOfflineSupport();
takeFirstData();
// A router starts loading as soon as it is made.
const router = createBrowserRouter(routes);

const root = document.getElementById('root');
if (!root) throw new Error('The page has no #root element.');

createRoot(root).render(
  <StrictMode>
    <QueryClientProvider client={queryClient}>
      <RouterProvider router={router} />
    </QueryClientProvider>
  </StrictMode>,
);
