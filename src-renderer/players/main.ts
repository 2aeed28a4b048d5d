import { mount } from 'svelte';
import '../ui/theme.css';
import { keepTextOrder } from '../ui/text-order';
import PlayersWindow from './PlayersWindow.svelte';

keepTextOrder(document.body);
mount(PlayersWindow, { target: document.body });
