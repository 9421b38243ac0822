import { buildLevel } from './build';
import { CALIBRATION } from './calibration';
import { DESIGNS } from './designs';

/** The starting data: every design with its calibrated limit and stars. */
export const CAMPAIGNS = DESIGNS.map(({ levels, ...campaign }) => ({
  ...campaign,
  levels: levels.map((design, index) => {
    const tuning = CALIBRATION[campaign.theme][index];
    if (!tuning) {
      throw new Error(`"${design.en}" has no limit yet: run npm run match3:calibrate.`);
    }
    const { de, en, role = 'normal' } = design;
    return { name: { de, en }, role, level: buildLevel(design, tuning) };
  }),
}));
