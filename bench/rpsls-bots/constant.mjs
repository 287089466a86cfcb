export default () => ({ type: 'throw', shape: 'rock' });
