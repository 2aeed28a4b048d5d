import { mount } from 'svelte';
import './ui/theme.css';
import App from './App.svelte';

mount(App, { target: document.body });
