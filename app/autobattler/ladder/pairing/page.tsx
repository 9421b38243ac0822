export { PairingScreen as default } from '@/components/autobattler/ladder/pairing-screen';
