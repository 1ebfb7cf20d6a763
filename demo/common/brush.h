/* Flat shapes laid over an Image with smooth edges. Pixel (0, 0) covers the square from 0, 0 to 1, 1. */
#pragma once
#include "common/image.h"

typedef struct {
    double x, y;
} Spot;

void brush_rectangle(Image *image, int x, int y, int width, int height, Paint paint);
/* A one-pixel border, lit from the top left; a negative strength sinks it. */
void brush_bevel(Image *image, int x, int y, int width, int height, double strength);
void brush_ellipse(Image *image, double x, double y, double radius_x, double radius_y, Paint paint);
void brush_ring(Image *image, double x, double y, double radius, double thickness, Paint paint);
/* With round ends. */
void brush_line(Image *image, Spot from, Spot to, double thickness, Paint paint);
void brush_polygon(Image *image, const Spot *corners, int count, Paint paint);
/* Adds light that fades to nothing at the radius; the paint's opacity is its strength. */
void brush_glow(Image *image, double x, double y, double radius, Paint paint);
