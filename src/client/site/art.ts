// Runs before the site or the elements of a pack whose look has images.
import { imageUrl, placeImage, SPRITE } from "../api/images";
import type { Image } from "../api/scene_types";
import { PACK } from "../pack/data";

/** The names of the site's images, and those of the images that no board draws. */
interface Brand {
  logo?: string;
  icon?: string;
  images?: Record<string, Image>;
}

const { brand = {} } = PACK as { brand?: Brand };
const [logo, icon] = [brand.logo, brand.icon].map((name = "") => {
  const image = brand.images?.[name] ?? PACK.look.images?.[name];
  return image && imageUrl(image);
});

Object.assign(PACK, { placeImage, SPRITE, logo });
if (icon) document.querySelector("link[rel=icon]")?.setAttribute("href", icon);
