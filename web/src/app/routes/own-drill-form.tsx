export { FormPage as default } from '@/features/own-drills/form-page';
