import { mount } from 'svelte';
import '../ui/theme.css';
import './phone.css';
import { keepTextOrder } from '../ui/text-order';
import Phone from './Phone.svelte';

keepTextOrder(document.body);
mount(Phone, { target: document.body });
