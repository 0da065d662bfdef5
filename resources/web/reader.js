import { startSteppers } from './stepper.js';

startSteppers();
