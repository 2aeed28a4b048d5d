import { mount } from 'svelte';
import './ui/theme.css';
import App from './shell/App.svelte';
import { keepTextOrder } from './ui/text-order';

keepTextOrder(document.body);
mount(App, { target: document.body });
