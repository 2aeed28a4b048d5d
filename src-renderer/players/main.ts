import { mount } from 'svelte';
import '../ui/theme.css';
import PlayersWindow from './PlayersWindow.svelte';

mount(PlayersWindow, { target: document.body });
